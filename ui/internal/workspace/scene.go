package workspace

import (
	"slices"

	"slidewise/ui/internal/course/study"
	"slidewise/ui/internal/feature/lesson"
)

// Scene returns the window as it stands, with no title. Its steps lead up to the present one, or from the first to the last if it stands at the first.
func (w *Workspace) Scene() lesson.Scene {
	const mostClicks, fewClicks = 40, 8
	scene := lesson.Scene{
		Puzzle: w.puzzle, Method: study.MethodOf(w.Options()), View: string(w.Picture()),
		HidesAnswers: w.hidesAnswers, LineByLine: w.LineByLine() && w.tab == SearchTab,
	}
	if w.tab == CompareTab {
		scene.Compared = w.methodsInView()
	}
	if w.tab == PracticeTab {
		if a := w.Attempt(); a != nil {
			scene.Puzzle, scene.Method = a.Record().Puzzle, study.MethodOf(a.Record().Options)
		}
		scene.Steps.To = lesson.End
		return scene
	}
	last := w.Player.Position()
	switch plays := w.tab == SolutionTab || w.tab == SearchTab || w.Picture() == RacePicture; {
	case !plays:
		return scene
	case last == 0:
		scene.Steps.To, last = lesson.End, w.Player.Length()
	default:
		scene.Steps.To = last
	}
	if last > mostClicks {
		scene.Steps.Clicks = fewClicks
	}
	return scene
}

func (w *Workspace) methodsInView() []study.Method {
	if w.Picture() == RacePicture {
		return w.Racers()
	}
	return w.compared
}

// Shows reports whether the window stands in a scene, at whatever step.
func (w *Workspace) Shows(scene lesson.Scene) bool {
	if Picture(scene.View) == PracticePicture {
		return w.tab == PracticeTab && w.practises(scene)
	}
	return w.puzzle == scene.Puzzle && study.MethodOf(w.Options()) == scene.Method && string(w.Picture()) == scene.View &&
		(scene.Compared == nil || slices.Equal(w.compared, scene.Compared)) && w.View() != OfGoal && w.View() != OfSlides
}

// Paced returns the scene that is in view with its steps counted as the player counts them now,
// which differs once Line by line has been turned on or off in the middle of it.
func (w *Workspace) Paced(scene lesson.Scene) lesson.Scene {
	record := w.record()
	if w.tab != SearchTab || record == nil || scene.LineByLine == w.lineByLine {
		return scene
	}
	convert, last := record.StepOfBeat, record.LastBeat(record.Length())
	if w.lineByLine {
		convert, last = record.LastBeat, record.Length()
		scene.Steps.Clicks = 0
	}
	scene.Steps.From, scene.Steps.To = convert(min(scene.Steps.From, last)), convert(min(scene.Steps.To, last))
	scene.LineByLine = w.lineByLine
	return scene
}

func (w *Workspace) practises(scene lesson.Scene) bool {
	own := w.practice.scene
	return own != nil && own.Puzzle == scene.Puzzle && own.Method == scene.Method
}

// Enter sets the window up for a scene, and goes to a step once that is ready.
func (w *Workspace) Enter(scene lesson.Scene, step int) {
	w.update(func() {
		if Picture(scene.View) != PracticePicture {
			w.ClosePractice()
		} else if !w.practises(scene) {
			w.beginPractice(&scene, scene.Exercise)
		}
		w.Editor.SetPuzzle(scene.Puzzle)
		w.hidesAnswers = scene.HidesAnswers
		if scene.Compared != nil {
			w.compared = scene.Compared
		}
		if study.MethodOf(w.Options()) != scene.Method || !w.outcome.SolvedBySearch() {
			w.Use(scene.Method)
		}
		w.SetPicture(Picture(scene.View))
		w.SetLineByLine(scene.LineByLine)
	})
	w.Player.Seek(step)
}
