package lesson

import (
	"cmp"
	"slices"

	"slidewise/ui/internal/feature/compare"
	"slidewise/ui/internal/feature/heuristic"
	"slidewise/ui/internal/feature/practice"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/workspace"
)

// Window is the workspace, with the features that a scene can show.
type Window struct {
	*workspace.Workspace
	Search   *search.State
	Compare  *compare.State
	Practice *practice.State
}

// Views lists what a scene can show.
var Views = slices.Concat(
	[]workspace.PageName{workspace.HomePage},
	search.Pages,
	compare.Pages,
	[]workspace.PageName{heuristic.Page, practice.Page, TextView},
)

// Scene returns the window as it stands, with no title. Its steps lead up to the present one, or from the first to the
// last if it stands at the first.
func (w Window) Scene() Scene {
	const mostClicks, fewClicks = 40, 8
	scene := Scene{
		Puzzle: w.Puzzle(), Method: study.MethodOf(w.Options()), View: w.Page(),
		HidesAnswers: w.HidesAnswers() && !w.Asking(), LineByLine: w.Search.LineByLine() && w.Search.InView(),
	}
	switch scene.View {
	case heuristic.Page:
		return scene
	case compare.BoardPage, compare.ExperimentPage:
		scene.Compared = w.Compare.Methods()
		return scene
	case compare.RacePage:
		scene.Compared = w.Compare.Racers()
	case practice.Page:
		if r := w.Practice.Round(); r != nil && r.Record != nil {
			scene.Puzzle, scene.Method = r.Record.Puzzle, study.MethodOf(r.Record.Options)
		}
		scene.Steps.To = End
		return scene
	}
	scene.Steps.To = cmp.Or(w.Player.Position(), End)
	if min(scene.Steps.To, w.Player.Length()) > mostClicks {
		scene.Steps.Clicks = fewClicks
	}
	return scene
}

// shows reports whether the window stands in a scene, at whatever step.
func (w Window) shows(scene Scene) bool {
	switch {
	case w.Page() != scene.View:
		return false
	case scene.View == practice.Page:
		return w.Practice.IsForClass(scene.Puzzle, scene.Method)
	case scene.Compared != nil && !slices.Equal(w.Compare.Methods(), scene.Compared):
		return false
	}
	return w.Puzzle() == scene.Puzzle && study.MethodOf(w.Options()) == scene.Method &&
		w.View() != workspace.OfGoal && !w.ByHand()
}

// inPresentSteps returns the scene that is in view with its steps counted as the player counts them now,
// which differs once Line by line has been turned on or off in the middle of it.
func (w Window) inPresentSteps(scene Scene) Scene {
	record, lineByLine := w.Search.Record(), w.Search.LineByLine()
	if !w.Search.InView() || record == nil || scene.LineByLine == lineByLine {
		return scene
	}
	convert, last := record.StepOfSubstep, record.LastSubstep(record.Length())
	if lineByLine {
		convert, last = record.LastSubstep, record.Length()
		scene.Steps.Clicks = 0
	}
	scene.Steps.From, scene.Steps.To = convert(min(scene.Steps.From, last)), convert(min(scene.Steps.To, last))
	scene.LineByLine = lineByLine
	return scene
}

// Enter sets the window up for a scene, and goes to a step once that is ready.
func (w Window) Enter(scene Scene, step int) {
	w.Change(func() {
		if scene.View == practice.Page {
			w.Practice.BeginForClass(scene.Puzzle, scene.Method)
		} else {
			w.Practice.Close()
		}
		w.Editor.SetPuzzle(scene.Puzzle)
		w.SetHidesAnswers(scene.HidesAnswers)
		if scene.Compared != nil {
			w.Compare.SetMethods(scene.Compared)
		}
		if study.MethodOf(w.Options()) != scene.Method || !w.OutcomeEvenIfHidden().SolvedBySearch() {
			w.Use(scene.Method)
		}
		w.Open(scene.View)
		w.Search.SetLineByLine(scene.LineByLine)
	})
	w.Player.Seek(step)
}
