package player

import (
	"testing"
	"time"
)

// tape is a track whose steps come when the test says so.
type tape struct {
	length, position int
	preparing        bool
}

func (t *tape) Ready() bool         { return t.length > 0 }
func (t *tape) Preparing() bool     { return t.preparing }
func (t *tape) Prepare()            { t.preparing = true }
func (t *tape) Length() int         { return t.length }
func (t *tape) Position() int       { return t.position }
func (t *tape) MoveTo(position int) { t.position = position }
func (t *tape) UsualRate() Rate     { return 3 }

func TestPlayFollowsElapsedTime(t *testing.T) {
	p := New(&tape{length: 19}, func() {})
	p.TogglePlay()
	for _, step := range []struct {
		elapsed time.Duration
		want    int
	}{{300 * time.Millisecond, 1}, {800 * time.Millisecond, 4}, {time.Minute, 19}} {
		p.Advance(step.elapsed)
		if p.Position() != step.want || p.Playing() != (step.want < 19) {
			t.Fatalf("at %d, playing %t; want %d", p.Position(), p.Playing(), step.want)
		}
	}
	p.TogglePlay()
	if p.Position() != 0 || !p.Playing() {
		t.Errorf("played again from %d", p.Position())
	}
}

func TestAWishWaitsForTheStepsUnlessTheyNeverCome(t *testing.T) {
	track := new(tape)
	p := New(track, func() {})
	p.Seek(4)
	track.preparing = false // the work failed
	p.Resume()
	track.length = 9
	p.Resume()
	if p.Position() != 0 {
		t.Errorf("an old wish led to %d", p.Position())
	}

	track.length = 0
	p.SeekEnd()
	p.Resume()
	track.length, track.preparing = 9, false
	p.Resume()
	if p.Position() != 9 {
		t.Errorf("at %d, want the end", p.Position())
	}
}

func TestEachTrackKeepsItsPlaceAndPace(t *testing.T) {
	first, second := &tape{length: 5}, &tape{length: 50}
	p := New(first, func() {})
	p.Step(2)
	p.SetRate(AllInTenSeconds)
	p.Use(second)
	if p.Position() != 0 || p.Rate() != 3 {
		t.Errorf("the second track is at %d, at a rate of %g", p.Position(), p.Rate())
	}
	p.Use(first)
	if p.Position() != 2 || p.StepTime() != 2*time.Second {
		t.Errorf("the first track is at %d, at %v a step", p.Position(), p.StepTime())
	}
}
