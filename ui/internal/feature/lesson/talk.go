package lesson

import (
	"fmt"
	"slices"

	"slidewise/model"
	"slidewise/ui/internal/workspace"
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
	behind  backdrop // what a scene of text covers
	untold  string   // the note of a scene that was set up off the stage, until its step is reached
}

// backdrop is what must stay the same for a scene of text to stay in view.
type backdrop struct {
	page   workspace.PageName
	puzzle model.Puzzle
}

func (t *Talk) backdrop() backdrop { return backdrop{t.ws.Page(), t.ws.Puzzle()} }

// NewTalk returns a talk that has not begun.
func NewTalk(window Window) *Talk { return &Talk{ws: window} }

// Begin starts at one of a lesson's scenes.
func (t *Talk) Begin(scenes []Scene, first int) {
	t.scenes, t.clicks = slices.Clone(scenes), 0
	t.enter(first, scenes[first].Steps.From)
}

// Scenes returns those being given, and the place of the present one. Leaving the stage changes neither.
func (t *Talk) Scenes() (scenes []Scene, present int) { return t.scenes, t.scene }

// Jump goes to the beginning of another scene, or back to where the present one was left.
func (t *Talk) Jump(scene int) {
	if scene == t.scene {
		t.Return()
	} else {
		t.enter(scene, t.scenes[scene].Steps.From)
	}
}

// SetUp shows one scene off the stage, at its first step, and tells its note.
func (t *Talk) SetUp(scene Scene) {
	t.ws.Enter(scene, scene.Steps.From)
	t.untold, t.behind = scene.Note, t.backdrop()
	t.CatchUp()
}

// Begun reports whether a lesson is being given.
func (t *Talk) Begun() bool { return len(t.scenes) > 0 }

// OnPath reports whether the window stands in the lesson's scene, and not somewhere else to answer a question.
func (t *Talk) OnPath() bool {
	if !t.Begun() || !t.ws.OnStage() {
		return false
	}
	if t.counted.View == TextView {
		return t.behind == t.backdrop()
	}
	return t.ws.shows(t.scenes[t.scene])
}

// ShowsText reports whether the stage has a scene of text, which is then the Note.
func (t *Talk) ShowsText() bool { return t.OnPath() && t.counted.View == TextView }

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
	t.counted, t.step, t.busy, t.behind = scene, step, true, t.backdrop()
	if scene.View == TextView {
		t.step = 0
		t.ws.Change(t.ws.Player.Pause)
	} else {
		t.ws.Enter(scene, step)
	}
	t.busy = wasBusy
}

// CatchUp follows every change to the workspace. It notes the step, and carries out the clicks that have waited.
func (t *Talk) CatchUp() {
	if t.busy {
		return
	}
	t.busy = true
	defer func() { t.busy = false }()
	if note := t.untold; note != "" && !t.ws.Player.Preparing() {
		if t.untold = ""; t.behind == t.backdrop() {
			t.ws.Tell(note)
		}
	}
	for t.OnPath() {
		steps, player := t.scenes[t.scene].Steps, t.ws.Player
		if !player.Preparing() && !t.ShowsText() {
			t.counted, t.step = t.ws.inPresentSteps(t.scenes[t.scene]), player.Position()
		} else if steps.From != steps.To && !t.ShowsText() {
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
	if !t.OnPath() || !t.ShowsText() && t.ws.Player.Position() > t.counted.Steps.From {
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
