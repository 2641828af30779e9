package workspace

import (
	"math"
	"time"
)

// movesPerSecond is the pace of speed 1.
const movesPerSecond = 1.5

type player struct {
	playing bool
	speed   float64
	owed    float64 // the part of a step that has passed
}

// Position returns how many steps in the playback stands.
func (w *Workspace) Position() int { return w.position }

// Length returns the last position, which is 0 until there is a solution.
func (w *Workspace) Length() int {
	if !w.Solved() {
		return 0
	}
	return len(w.outcome.Moves)
}

// Seek pauses, and goes to the position nearest to the one given. It solves first if need be.
func (w *Workspace) Seek(position int) {
	w.halt()
	if position <= 0 && !w.Solved() {
		w.ShowStart()
		return
	}
	w.whenSolved(func() { w.moveTo(position) })
}

// SeekEnd goes to the last position.
func (w *Workspace) SeekEnd() { w.Seek(math.MaxInt) }

// Step goes forwards or backwards.
func (w *Workspace) Step(by int) { w.Seek(w.position + by) }

func (w *Workspace) moveTo(position int) {
	w.position, w.view = max(0, min(position, w.Length())), OfMove
	if w.position == 0 {
		w.view = OfStart
	}
	if w.position == w.Length() {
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
	w.whenSolved(func() {
		w.player.playing, w.player.owed = true, 0
		if w.position == w.Length() {
			w.moveTo(0)
		} else {
			w.moveTo(w.position + 1)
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

// Speed returns the multiple of the usual pace.
func (w *Workspace) Speed() float64 { return w.player.speed }

// SetSpeed sets the multiple of the usual pace.
func (w *Workspace) SetSpeed(speed float64) {
	w.player.speed = speed
	w.OnChange()
}

// StepTime returns how long one step lasts while playing.
func (w *Workspace) StepTime() time.Duration {
	return time.Duration(float64(time.Second) / (movesPerSecond * w.player.speed))
}

// Advance plays the steps that fall in the time elapsed.
func (w *Workspace) Advance(elapsed time.Duration) {
	if !w.player.playing {
		return
	}
	steps, owed := math.Modf(w.player.owed + float64(elapsed)/float64(w.StepTime()))
	w.player.owed = owed
	if steps > 0 {
		w.moveTo(w.position + int(steps))
	}
}
