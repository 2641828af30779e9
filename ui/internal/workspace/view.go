package workspace

import (
	"slidewise/model"
	"slidewise/ui/internal/course/trace"
	"slidewise/ui/internal/words"
)

// Tab is a way of looking at the puzzle.
type Tab uint8

// The tabs. All but Search, Practice and the race step through the solution.
const (
	SolutionTab Tab = iota
	SearchTab
	CompareTab
	HeuristicTab
	PracticeTab
)

// Tab returns the tab in view.
func (w *Workspace) Tab() Tab { return w.tab }

// SetTab brings a tab into view, at the place where it was left.
func (w *Workspace) SetTab(tab Tab) {
	w.update(func() {
		w.tab, w.view, w.selected = tab, ofPlayback, trace.None
		switch {
		case tab == SearchTab:
			w.Player.Use(searchTrack{w})
		case tab == PracticeTab:
			w.Player.Use(practiceTrack{w})
		case w.Picture() == RacePicture:
			w.Player.Use(raceTrack{w})
		default:
			w.Player.Use(solutionTrack{w})
		}
	})
}

// View says what the big board shows.
type View uint8

// Only the start and the goal can be edited.
const (
	OfStart View = iota
	OfMove
	OfStep // of the search
	OfNode // picked from the search
	OfSlides
	OfGoal
	OfRun // of the solution, in Follow along

	// ofPlayback is kept in place of the first four, which then follow from the tab and its position.
	ofPlayback
)

// Show pauses, and puts the start, the goal or the user's slides on the big board. The playback keeps its place.
func (w *Workspace) Show(view View) {
	w.update(func() {
		w.view = view
		w.Player.Pause()
	})
}

// View returns what the big board shows.
func (w *Workspace) View() View {
	switch {
	case w.view != ofPlayback:
		return w.view
	case w.Player.Length() == 0 || w.Picture() == RacePicture || w.tab == PracticeTab:
		return OfStart
	case w.selected != trace.None:
		return OfNode
	case w.Player.Position() == 0:
		return OfStart
	case w.tab == SearchTab:
		return OfStep
	}
	return OfMove
}

// Board returns the big board.
func (w *Workspace) Board() model.Board {
	switch w.View() {
	case OfMove:
		return w.outcome.Path[w.move]
	case OfStep, OfNode:
		return w.frame.Board(w.shownNode())
	case OfSlides:
		return w.Editor.AfterSlides()
	case OfRun:
		return w.following.board()
	case OfGoal:
		return w.puzzle.Goal
	}
	return w.puzzle.Start
}

func (w *Workspace) shownNode() trace.ID {
	if w.selected != trace.None {
		return w.selected
	}
	return w.frame.InHand()
}

// LastMove returns the move that led to the big board, if one did.
func (w *Workspace) LastMove() (model.Move, bool) {
	switch view, slides := w.View(), w.Editor.Slides(); {
	case view == OfMove:
		return w.outcome.Moves[w.move-1], true
	case view == OfStep || view == OfNode:
		node := w.frame.Node(w.shownNode())
		return node.Move, node.Parent != trace.None
	case view == OfSlides && len(slides) > 0:
		return slides[len(slides)-1], true
	}
	return 0, false
}

// Selected returns the node on the big board that the user picked, or trace.None.
func (w *Workspace) Selected() trace.ID {
	if w.View() != OfNode {
		return trace.None
	}
	return w.selected
}

// Select pauses and puts a node of the Frame on the big board. trace.None goes back to the step's own.
func (w *Workspace) Select(id trace.ID) {
	w.update(func() {
		w.selected = id
		w.Show(ofPlayback)
	})
}

// HidesAnswers reports whether the window keeps back all that playback has not reached: what comes next, the solution, and how long either is.
func (w *Workspace) HidesAnswers() bool { return w.hidesAnswers || w.Practising() }

// ToggleAnswers hides or shows them.
func (w *Workspace) ToggleAnswers() {
	w.update(func() {
		w.hidesAnswers = !w.hidesAnswers
		if w.tab != SearchTab {
			w.Player.Pause()
		}
	})
}

// Notation returns the way in which moves are listed and copied.
func (w *Workspace) Notation() words.Notation { return w.notation }

// SetNotation changes it.
func (w *Workspace) SetNotation(n words.Notation) { w.update(func() { w.notation = n }) }
