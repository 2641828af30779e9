package workspace

import (
	"slidewise/model"
	"slidewise/ui/internal/words"
)

// View says what the big board shows.
type View uint8

// Only the start and the goal can be edited.
const (
	OfStart View = iota
	OfGoal
	OfPage       // whatever the page in view has at its position
	OfSlides     // the start after the user's own slides
	OfRealPuzzle // a puzzle in the user's hands, as it should look by now
)

// Shown is the big board.
type Shown struct {
	Board   model.Board
	Caption string
	Tile    int       // to pick out, or model.Blank for none
	Shares  []float64 // by cell, what each tile adds to h; or nil
}

// Show pauses, and changes what the big board shows. The playback keeps its place.
func (w *Workspace) Show(view View) {
	w.Change(func() {
		w.view = view
		w.Player.Pause()
	})
}

// ShowPage puts the page's board on the big board, without pausing. A page calls it when the player moves it.
func (w *Workspace) ShowPage() { w.view = OfPage }

// View returns what the big board shows.
func (w *Workspace) View() View {
	if w.view == OfPage {
		if _, own := w.pages[w.page].Shown(); !own {
			return OfStart
		}
	}
	return w.view
}

// ByHand reports whether the user makes the moves, on the screen or on a real puzzle.
func (w *Workspace) ByHand() bool { return w.view == OfSlides || w.view == OfRealPuzzle }

// SetByHand names the subject of the big board while the user makes the moves.
func (w *Workspace) SetByHand(subject Subject) { w.byHand = subject }

func (w *Workspace) subject() Subject {
	if w.ByHand() {
		return w.byHand
	}
	return w.pages[w.page]
}

// Shown returns the big board, with its caption.
func (w *Workspace) Shown() Shown {
	if w.view == OfGoal {
		return Shown{Board: w.puzzle.Goal, Caption: "Goal"}
	}
	if shown, own := w.subject().Shown(); own && w.view != OfStart {
		return shown
	}
	return Shown{Board: w.puzzle.Start, Caption: "Start"}
}

// Board returns the big board alone.
func (w *Workspace) Board() model.Board { return w.Shown().Board }

// Notation returns the way in which moves are listed and copied.
func (w *Workspace) Notation() words.Notation { return w.notation }

// SetNotation changes it.
func (w *Workspace) SetNotation(n words.Notation) { w.Change(func() { w.notation = n }) }
