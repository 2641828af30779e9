package editor

import (
	"slices"

	"slidewise/model"
)

// Slides returns the user's own moves from the start.
func (e *Editor) Slides() []model.Move { return e.slides }

// AfterSlides returns the board that they lead to.
func (e *Editor) AfterSlides() model.Board { return e.puzzle.Start.Path(e.slides)[len(e.slides)] }

// Slide pushes the tile in a cell, and those before it, towards the blank. Each
// tile is one move. Nothing happens unless the cell is in the blank's row or column.
func (e *Editor) Slide(cell int) {
	board := e.AfterSlides()
	for move := model.Up; move <= model.Right; move++ {
		slides := slices.Clip(e.slides) // the history shares the old array
		for at, ok := board.Size().Neighbour(board.Cell(model.Blank), move); ok; at, ok = board.Size().Neighbour(at, move) {
			slides = append(slides, move)
			if at == cell {
				e.setSlides(slides)
				return
			}
		}
	}
}

// ResetSlides takes the user's path back to the start.
func (e *Editor) ResetSlides() {
	if len(e.slides) > 0 {
		e.setSlides(nil)
	}
}

func (e *Editor) setSlides(slides []model.Move) {
	e.remember()
	e.slides = slides
	e.owner.Edited(Slides)
}
