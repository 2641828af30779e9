package solver

import (
	"context"
	"fmt"

	"slidewise/model"
	"slidewise/solver/internal/formula"
	"slidewise/solver/internal/heuristic"
)

// Estimate is a heuristic's view of one board. Shares and Groups together add up to H, but a Formula has neither.
type Estimate struct {
	H         float64
	Shares    []float64 // by cell, what the tile there adds
	Conflicts [][2]int  // pairs of tiles that stand reversed in their home row or column
	Groups    []Group   // for a pattern database
}

// Group is a set of tiles, and the fewest moves that they must make between them.
type Group struct {
	Tiles []int
	Moves int
}

// Estimator is a heuristic prepared for one goal. Its methods panic if a board is not of the goal's size.
type Estimator struct {
	goal       model.Board
	prepared   heuristic.Heuristic
	fractional bool
}

// NewEstimator prepares a heuristic for a goal, where every move costs 1. An empty heuristic is Manhattan.
func NewEstimator(ctx context.Context, goal model.Board, h Heuristic) (*Estimator, error) {
	return EstimatorFor(ctx, model.Puzzle{Goal: goal}, h)
}

// EstimatorFor prepares a heuristic for a puzzle's goal and costs.
func EstimatorFor(ctx context.Context, puzzle model.Puzzle, h Heuristic) (*Estimator, error) {
	goal, options := puzzle.Goal, Options{Algorithm: AStar, Heuristic: h}
	for _, err := range []error{options.Check(), goal.Size().Check(), options.CheckPuzzle(puzzle), ctx.Err()} {
		if err != nil {
			return nil, err
		}
	}
	prepared, err := options.withDefaults().Heuristic.entry().prepare(ctx, goal, puzzle.Cost)
	if err != nil {
		return nil, err
	}
	return &Estimator{goal, prepared, h.entry().fractional}, nil
}

// H returns a board's h. Only a Formula can give an error, and h is then 0.
func (e *Estimator) H(board model.Board) (float64, error) {
	tiles := e.tiles(board)
	if f, ok := e.prepared.(*formula.Heuristic); ok {
		value, err := f.Try(tiles)
		return value.WithFraction(), err
	}
	if e.fractional {
		return e.prepared.Of(tiles).WithFraction(), nil
	}
	return float64(e.prepared.Of(tiles).H), nil
}

// Estimate returns a board's h, with its working.
func (e *Estimator) Estimate(board model.Board) Estimate {
	working := e.prepared.Explain(e.tiles(board))
	h, _ := e.H(board)
	estimate := Estimate{H: h, Shares: working.Shares, Conflicts: working.Conflicts}
	for _, group := range working.Groups {
		estimate.Groups = append(estimate.Groups, Group(group))
	}
	return estimate
}

func (e *Estimator) tiles(board model.Board) []uint8 {
	if board.Size() != e.goal.Size() {
		panic(fmt.Sprintf("solver: a %v board for a %v goal", board.Size(), e.goal.Size()))
	}
	return tilesOf(board)
}

func tilesOf(board model.Board) []uint8 {
	tiles := make([]uint8, board.Size().Cells())
	for cell := range tiles {
		tiles[cell] = uint8(board.Tile(cell))
	}
	return tiles
}
