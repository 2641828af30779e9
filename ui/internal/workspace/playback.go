package workspace

import (
	"math"
	"time"

	"slidewise/ui/internal/course/trace"
)

// Rate is the steps played in a second.
type Rate float64

const (
	// MovesPerSecond is the usual pace of a solution.
	MovesPerSecond Rate = 1.5
	// AllInTenSeconds is whatever rate plays from first to last in that time.
	AllInTenSeconds Rate = 0
)

type player struct {
	playing bool
	rates   [tracks]Rate
	owed    float64 // the part of a step that has passed
}

// Position returns how many steps in the playback stands, in the tab in view.
func (w *Workspace) Position() int { return w.positions[w.track()] }

// Length returns the last position, which is 0 until there is something to step through.
func (w *Workspace) Length() int {
	switch {
	case !w.ready():
		return 0
	case w.tab == SearchTab:
		return w.recording.record.Length()
	}
	return len(w.outcome.Moves)
}

// Seek pauses, and goes to the position nearest to the one given. It solves first if need be.
func (w *Workspace) Seek(position int) {
	w.halt()
	if position <= 0 && w.outcome == nil {
		w.ShowStart()
		return
	}
	w.whenReady(func() { w.moveTo(position) })
}

// SeekEnd goes to the last position.
func (w *Workspace) SeekEnd() { w.Seek(math.MaxInt) }

// Step goes forwards or backwards.
func (w *Workspace) Step(by int) { w.Seek(w.Position() + by) }

func (w *Workspace) moveTo(position int) {
	w.positions[w.track()], w.view, w.selected = max(0, min(position, w.Length())), ofPlayback, trace.None
	if w.Position() == w.Length() {
		w.player.playing = false
	}
	w.OnChange()
}

// Playing reports whether Advance moves the playback on.
func (w *Workspace) Playing() bool { return w.player.playing }

// TogglePlay pauses, or plays: from the beginning if at the end, and after solving if need be.
func (w *Workspace) TogglePlay() {
	if w.player.playing {
		w.Pause()
		return
	}
	w.whenReady(func() {
		w.player.playing, w.player.owed = true, 0
		if w.Position() == w.Length() {
			w.moveTo(0)
		} else {
			w.moveTo(w.Position() + 1)
		}
	})
}

// Pause stops playing where it is.
func (w *Workspace) Pause() { w.show(w.view) }

// halt stops playing, and forgets any wish to play or step once the search ends.
func (w *Workspace) halt() {
	w.player.playing = false
	if w.job != nil {
		w.job.then = nil
	}
}

// Rate returns the pace of the tab in view.
func (w *Workspace) Rate() Rate { return w.player.rates[w.track()] }

// SetRate sets the pace of the tab in view.
func (w *Workspace) SetRate(rate Rate) {
	w.player.rates[w.track()] = rate
	w.OnChange()
}

// StepTime returns how long one step lasts while playing.
func (w *Workspace) StepTime() time.Duration {
	if w.Rate() == AllInTenSeconds {
		return 10 * time.Second / time.Duration(max(w.Length(), 1))
	}
	return time.Duration(float64(time.Second) / float64(w.Rate()))
}

// Advance plays the steps that fall in the time elapsed.
func (w *Workspace) Advance(elapsed time.Duration) {
	if !w.player.playing {
		return
	}
	steps, owed := math.Modf(w.player.owed + float64(elapsed)/float64(w.StepTime()))
	w.player.owed = owed
	if steps > 0 {
		w.moveTo(w.Position() + int(steps))
	}
}
