// Package player steps and plays through any track of steps. Time comes to it as an argument.
package player

import (
	"math"
	"time"
)

// Track is a row of positions from 0 to Length, such as a solution's moves. It keeps its own place.
type Track interface {
	// Ready reports whether the steps are there. Until then Length is 0.
	Ready() bool
	// Preparing reports whether they are on their way.
	Preparing() bool
	// Prepare begins the work that makes them, if any would.
	Prepare()

	Length() int
	Position() int
	MoveTo(position int)
	// UsualRate is the pace until the user picks another.
	UsualRate() Rate
}

// Staged is a track whose steps fall into stages, such as the layers of a search.
type Staged interface {
	// NextStage returns the nearest position, forwards (by 1) or backwards (by -1), at which a stage begins.
	NextStage(by int) int
}

// Rate is the steps played in a second.
type Rate float64

// AllInTenSeconds is whatever rate plays from first to last in that time.
const AllInTenSeconds Rate = 0

// SpeedingUp is a rate that grows with the position, so that the first hundred steps and the last hundred
// thousand can both be watched.
const SpeedingUp Rate = -1

// Player follows one track at a time.
type Player struct {
	track   Track
	changed func()
	rates   map[Track]Rate // those that the user has picked
	playing bool
	owed    float64 // the part of a step that has passed
	wish    func()  // what the user asked for before the track was ready
}

// New returns a paused player. Changed follows every change to it or to its track's place.
func New(track Track, changed func()) *Player {
	return &Player{track: track, changed: changed, rates: map[Track]Rate{}}
}

// Use pauses, and takes up another track where it was left.
func (p *Player) Use(track Track) {
	p.track = track
	p.Pause()
}

// Track returns the one in use.
func (p *Player) Track() Track { return p.track }

// Position returns how many steps in the playback stands.
func (p *Player) Position() int { return p.track.Position() }

// Length returns the last position, which is 0 until there is something to step through.
func (p *Player) Length() int { return p.track.Length() }

// Preparing reports whether the track's steps are on their way.
func (p *Player) Preparing() bool { return p.track.Preparing() }

// Seek pauses, and goes to the position nearest to the one given. It prepares the track first if need be.
func (p *Player) Seek(position int) {
	p.playing, p.wish = false, nil
	if position <= 0 { // every track has a beginning, ready or not
		p.moveTo(0)
		return
	}
	p.whenReady(func() { p.moveTo(position) })
}

// SeekEnd goes to the last position.
func (p *Player) SeekEnd() { p.Seek(math.MaxInt) }

// Step goes forwards or backwards.
func (p *Player) Step(by int) { p.Seek(p.Position() + by) }

// Jump goes to the next (by 1) or previous (by -1) stage, on a track that has stages.
func (p *Player) Jump(by int) {
	if staged, ok := p.track.(Staged); ok {
		p.playing = false
		p.whenReady(func() { p.moveTo(staged.NextStage(by)) })
	}
}

func (p *Player) moveTo(position int) {
	position = max(0, min(position, p.Length()))
	p.playing = p.playing && position < p.Length()
	p.track.MoveTo(position)
	p.changed()
}

func (p *Player) whenReady(wish func()) {
	if !p.track.Ready() && !p.track.Preparing() {
		p.track.Prepare()
	}
	p.wish = wish
	p.Resume()
	p.changed()
}

// Resume does what the user asked for while the track was being prepared, or forgets it if the steps are not coming.
// It reports whether it did anything.
func (p *Player) Resume() bool {
	wish := p.wish
	if wish == nil || p.track.Preparing() {
		return false
	}
	p.wish = nil
	if !p.track.Ready() {
		return false
	}
	wish()
	return true
}

// Playing reports whether Advance moves the playback on.
func (p *Player) Playing() bool { return p.playing }

// TogglePlay pauses, or plays: from the beginning if at the end, and after preparing the track if need be.
func (p *Player) TogglePlay() {
	if p.playing {
		p.Pause()
		return
	}
	p.whenReady(func() {
		p.playing, p.owed = true, 0
		if p.Position() == p.Length() {
			p.moveTo(0)
		} else {
			p.moveTo(p.Position() + 1)
		}
	})
}

// Pause stops playing, and forgets any wish to play or step once the track is ready.
func (p *Player) Pause() {
	p.playing, p.wish = false, nil
	p.changed()
}

// Rate returns the pace of this track.
func (p *Player) Rate() Rate {
	if rate, picked := p.rates[p.track]; picked {
		return rate
	}
	return p.track.UsualRate()
}

// SetRate sets the pace of this track.
func (p *Player) SetRate(rate Rate) {
	p.rates[p.track] = rate
	p.changed()
}

// StepTime returns how long one step lasts while playing.
func (p *Player) StepTime() time.Duration {
	if p.Rate() == AllInTenSeconds {
		return 10 * time.Second / time.Duration(max(p.Length(), 1))
	}
	rate := float64(p.Rate())
	if p.Rate() == SpeedingUp {
		rate = max(5, 0.6*float64(p.Position()))
	}
	return time.Duration(float64(time.Second) / rate)
}

// Advance plays the steps that fall in the time elapsed.
func (p *Player) Advance(elapsed time.Duration) {
	if !p.playing {
		return
	}
	steps, owed := math.Modf(p.owed + float64(elapsed)/float64(p.StepTime()))
	p.owed = owed
	if steps > 0 {
		p.moveTo(p.Position() + int(steps))
	}
}
