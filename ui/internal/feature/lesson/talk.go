package lesson

import (
	"fmt"
	"slices"
)

// Talk gives a lesson: it takes a clicker through each scene's steps and on to the next.
type Talk struct {
	ws      Window
	scenes  []Scene // empty while no lesson is being given
	scene   int
	counted Scene // that scene, with its steps counted as the window last counted them
	step    int   // the last at which the window stood in that scene
	clicks  int   // not yet carried out, since a scene's search takes a moment; negative ones go back
	busy    bool
}

// NewTalk returns a talk that has not begun.
func NewTalk(window Window) *Talk { return &Talk{ws: window} }

// Begin starts at one of a lesson's scenes.
func (t *Talk) Begin(scenes []Scene, first int) {
	t.scenes, t.clicks = slices.Clone(scenes), 0
	t.enter(first, scenes[first].Steps.From)
}

// End stops giving the lesson, and leaves the window as it stands.
func (t *Talk) End() { t.scenes, t.clicks = nil, 0 }

// Begun reports whether a lesson is being given.
func (t *Talk) Begun() bool { return len(t.scenes) > 0 }

// OnPath reports whether the window stands in the lesson's scene, and not somewhere else to answer a question.
func (t *Talk) OnPath() bool { return t.Begun() && t.ws.shows(t.scenes[t.scene]) }

// Return goes back to where the path was left.
func (t *Talk) Return() {
	if t.Begun() {
		t.show(t.counted, t.step)
	}
}

// Click goes to the next (by 1) or the previous (by -1) stop.
func (t *Talk) Click(by int) {
	t.clicks += by
	t.CatchUp()
}

func (t *Talk) enter(scene, step int) {
	t.scene = scene
	t.show(t.scenes[scene], step)
}

func (t *Talk) show(scene Scene, step int) {
	wasBusy := t.busy
	t.counted, t.step, t.busy = scene, step, true
	t.ws.enter(scene, step)
	t.busy = wasBusy
}

// CatchUp follows every change to the workspace. It notes the step, and carries out the clicks that have waited.
func (t *Talk) CatchUp() {
	if t.busy {
		return
	}
	t.busy = true
	defer func() { t.busy = false }()
	for t.OnPath() {
		steps, player := t.scenes[t.scene].Steps, t.ws.Player
		if !player.Preparing() {
			t.counted, t.step = t.ws.inPresentSteps(t.scenes[t.scene]), player.Position()
		} else if steps.From != steps.To {
			return // where its stops are is not known yet
		}
		if t.clicks == 0 {
			return
		}
		t.carryOutClick(t.counted.Stops(player.Length()))
	}
	t.clicks = 0
}

func (t *Talk) carryOutClick(stops []int) {
	before, onStop := slices.BinarySearch(stops, t.step)
	after := before
	if onStop {
		after++
	}
	forwards := t.clicks > 0
	if forwards {
		t.clicks--
	} else {
		t.clicks++
	}
	switch {
	case forwards && after < len(stops):
		t.ws.Player.Seek(stops[after])
	case forwards && t.scene+1 < len(t.scenes):
		t.enter(t.scene+1, t.scenes[t.scene+1].Steps.From)
	case forwards:
		t.ws.Tell("That is the end of the lesson. Esc leaves the stage.")
	case before > 0:
		t.ws.Player.Seek(stops[before-1])
	case t.scene > 0:
		t.enter(t.scene-1, t.scenes[t.scene-1].Steps.To)
	}
}

// Title returns that of the scene, or "" off the path.
func (t *Talk) Title() string {
	if !t.OnPath() {
		return ""
	}
	return t.scenes[t.scene].Title
}

// Note returns the scene's note while the window stands at its first step, and otherwise "".
func (t *Talk) Note() string {
	if !t.OnPath() || t.ws.Player.Position() > t.counted.Steps.From {
		return ""
	}
	return t.scenes[t.scene].Note
}

// Place says where in the lesson the talk stands, or how to get back to it.
func (t *Talk) Place() string {
	switch {
	case !t.Begun():
		return ""
	case !t.OnPath():
		return fmt.Sprintf("Press R to return to scene %d", t.scene+1)
	}
	return fmt.Sprintf("Scene %d of %d", t.scene+1, len(t.scenes))
}
