package workspace

import (
	"slices"

	"slidewise/model"
)

// Slides returns the user's own moves from the start.
func (w *Workspace) Slides() []model.Move { return w.slides }

// slid returns the board that they lead to.
func (w *Workspace) slid() model.Board { return w.puzzle.Start.Path(w.slides)[len(w.slides)] }

// Slide pushes the tile in a cell, and those before it, towards the blank. Each
// tile is one move. Nothing happens unless the cell is in the blank's row or column.
func (w *Workspace) Slide(cell int) {
	if w.view != OfSlides {
		return
	}
	board := w.Board()
	for move := model.Up; move <= model.Right; move++ {
		slides := slices.Clip(w.slides) // the history shares the old array
		for at, ok := board.Size().Neighbour(board.Cell(model.Blank), move); ok; at, ok = board.Size().Neighbour(at, move) {
			slides = append(slides, move)
			if at == cell {
				w.setSlides(slides)
				return
			}
		}
	}
}

// ResetSlides takes the user's path back to the start.
func (w *Workspace) ResetSlides() {
	if len(w.slides) > 0 {
		w.setSlides(nil)
	}
}

func (w *Workspace) setSlides(slides []model.Move) {
	w.remember()
	w.slides, w.coach.hinted = slides, model.Board{}
	w.OnChange()
}
