package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/workspace"
)

// countsEvery is how often a running search's counts are pulled.
const countsEvery = 200 * time.Millisecond

// clock gives the workspace the time, once a frame, while it plays or works.
type clock struct {
	ws           *workspace.Workspace
	showCounts   func()
	frames       *fyne.Animation // nil when idle
	last, polled time.Time
}

func newClock(ws *workspace.Workspace, showCounts func()) *clock {
	return &clock{ws: ws, showCounts: showCounts}
}

func (c *clock) refresh() {
	switch needed := c.ws.Player.Playing() || c.works(); {
	case needed && c.frames == nil:
		c.last, c.polled = time.Now(), time.Now()
		c.frames = fyne.NewAnimation(time.Hour, func(float32) { c.tick(time.Now()) })
		c.frames.RepeatCount = fyne.AnimationRepeatForever
		c.frames.Start()
	case !needed && c.frames != nil:
		c.frames.Stop()
		c.frames = nil
	}
}

func (c *clock) tick(now time.Time) {
	elapsed := now.Sub(c.last)
	c.last = now
	c.ws.Player.Advance(elapsed)
	c.ws.WatchSearch(now)
	if c.works() && now.Sub(c.polled) >= countsEvery {
		c.polled = now
		c.showCounts()
	}
}

func (c *clock) works() bool { return !c.ws.Runner.Idle() }
