package solver

import (
	"context"
	"fmt"

	"slidewise/model"
	"slidewise/solver/internal/heuristic"
)

// Estimate is a heuristic's view of one board.
type Estimate struct {
	H      int
	Shares []int // by cell, what the tile there adds to H
}

// Estimator is a heuristic prepared for one goal.
type Estimator struct {
	goal     model.Board
	prepared heuristic.Heuristic
}

// NewEstimator prepares a heuristic for a goal. An empty heuristic is Manhattan.
func NewEstimator(ctx context.Context, goal model.Board, h Heuristic) (*Estimator, error) {
	options := Options{Algorithm: AStar, Heuristic: h}
	for _, err := range []error{options.Check(), goal.Size().Check(), ctx.Err()} {
		if err != nil {
			return nil, err
		}
	}
	return &Estimator{goal, options.withDefaults().Heuristic.entry().prepare(goal)}, nil
}

// Estimate returns a board's h, with each tile's share. It panics if the board is not of the goal's size.
func (e *Estimator) Estimate(board model.Board) Estimate {
	if board.Size() != e.goal.Size() {
		panic(fmt.Sprintf("solver: a %v board for a %v goal", board.Size(), e.goal.Size()))
	}
	tiles := make([]uint8, board.Size().Cells())
	for cell := range tiles {
		tiles[cell] = uint8(board.Tile(cell))
	}
	estimate := Estimate{Shares: e.prepared.Shares(tiles)}
	for _, share := range estimate.Shares {
		estimate.H += share
	}
	return estimate
}
