package main

import (
	"bytes"
	"math"

	"slidewise/model"
	"slidewise/solver/internal/guide"
)

// walker moves about on one board, in the guide's form.
type walker struct {
	guide       *guide.Guide
	size        model.Size
	board, goal guide.Board
	blank       int
}

func newWalker(g *guide.Guide, puzzle model.Puzzle) *walker {
	return &walker{g, puzzle.Goal.Size(), g.Board(puzzle.Start), g.Board(puzzle.Goal), puzzle.Start.Cell(model.Blank)}
}

func (w *walker) goTo(other *walker) {
	copy(w.board, other.board)
	w.blank = other.blank
}

// move does nothing if the blank would leave the board.
func (w *walker) move(move model.Move) {
	if to, ok := w.size.Neighbour(w.blank, move); ok {
		w.guide.Slide(w.board, w.guide.Cell(to), w.guide.Cell(w.blank))
		w.blank = to
	}
}

// bestChange returns the least that some moves cost, together with their change in the board's value. That is 0 if the
// guide is right. The moves end early at the goal, and never go straight back to the cell behind.
func (w *walker) bestChange(moves, behind int) int32 {
	if bytes.Equal(w.board, w.goal) {
		return 0
	}
	best, here := int32(math.MaxInt32), w.blank
	for move := model.Up; move <= model.Right; move++ {
		to, ok := w.size.Neighbour(here, move)
		if !ok || to == behind {
			continue
		}
		change := guide.Unit + w.guide.Change(w.board, w.guide.Cell(to), w.guide.Cell(here))
		if moves > 1 {
			w.move(move)
			change += w.bestChange(moves-1, here)
			w.move(move.Opposite())
		}
		best = min(best, change)
	}
	return best
}
