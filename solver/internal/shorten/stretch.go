package shorten

import (
	"context"
	"slices"

	"slidewise/model"
	"slidewise/solver/internal/suboptimal"
)

// orientation is one of the ways to pose the same puzzle. A beam takes another route in each.
type orientation uint8

const (
	flipRows orientation = 1 << iota
	flipCols
	transpose // after the flips
	backwards
	orientations = 1 << iota
)

// board returns a board flipped and transposed.
func (o orientation) board(board model.Board) model.Board {
	size, tiles := board.Size(), board.Tiles()
	for cell, tile := range board.Tiles() {
		row, col := cell/size.Cols, cell%size.Cols
		if o&flipRows != 0 {
			row = size.Rows - 1 - row
		}
		if o&flipCols != 0 {
			col = size.Cols - 1 - col
		}
		if o&transpose != 0 {
			tiles[col*size.Rows+row] = tile
		} else {
			tiles[row*size.Cols+col] = tile
		}
	}
	if o&transpose != 0 {
		size = model.Size{Rows: size.Cols, Cols: size.Rows}
	}
	turned, _ := model.NewBoard(size, tiles) // the tiles are those of a board
	return turned
}

var transposed = [...]model.Move{
	model.Up: model.Left, model.Down: model.Right, model.Left: model.Up, model.Right: model.Down,
}

// restore turns the moves of the puzzle as it was posed into those of the puzzle itself, in place.
func (o orientation) restore(moves []model.Move) {
	for i, move := range moves {
		if o&transpose != 0 {
			move = transposed[move]
		}
		if vertical := move <= model.Down; vertical && o&flipRows != 0 || !vertical && o&flipCols != 0 {
			move = move.Opposite()
		}
		if o&backwards != 0 {
			move = move.Opposite()
		}
		moves[i] = move
	}
	if o&backwards != 0 {
		slices.Reverse(moves)
	}
}

// stretch is the part of a path between two of its boards, with the beam that solves it again.
type stretch struct {
	from, to model.Board
	posed    orientation
	beam     suboptimal.Beam
	work     suboptimal.Work
}

func newStretch(from, to model.Board, length int, posed orientation) *stretch {
	t := &stretch{from: from, to: to, posed: posed}
	if posed&backwards != 0 {
		from, to = to, from
	}
	puzzle := model.Puzzle{Start: posed.board(from), Goal: posed.board(to)}
	t.beam = suboptimal.Beam{Puzzle: puzzle, Depth: length, Work: &t.work}
	return t
}

// solve looks for a way that is no longer than the present one.
func (t *stretch) solve(ctx context.Context) (moves []model.Move, solved bool) {
	moves, solved = t.beam.Solve(ctx)
	t.posed.restore(moves)
	return moves, solved
}
