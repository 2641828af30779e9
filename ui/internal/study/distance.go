// Package study has the facts that several features need: a method, a board's true distance, boards at an exact
// depth, the verdict on some moves, and rows for other programs.
//
// Its functions block until done or cancelled, and use every core where that helps.
package study

import (
	"context"

	"slidewise/model"
	"slidewise/solver"
)

// Unknown is a distance that could not be found.
const Unknown = -1

// Distance returns the least cost of a solution, which as a rule is the fewest moves,
// if that takes a fraction of a second to find.
func Distance(ctx context.Context, puzzle model.Puzzle) int {
	budget := int64(3_000_000)
	if puzzle.Start.Size().Cells() > 16 || puzzle.Cost != model.UnitCost {
		budget = 200_000 // without tables, each node costs more
	}
	if result, err := solver.Solve(ctx, puzzle, solver.Options{MaxExpanded: budget}); err == nil && result.Optimal {
		return result.Cost
	}
	return Unknown
}

// DistancesAlong returns the Distance from each board of a path to a puzzle's goal.
// It is nil unless the boards are small and few enough for that to be quick.
func DistancesAlong(ctx context.Context, path []model.Board, puzzle model.Puzzle) []int {
	const mostBoards = 1000
	if !HasCensus(puzzle.Goal.Size()) || len(path) > mostBoards {
		return nil
	}
	distances := make([]int, len(path))
	for i, board := range path {
		distances[i] = Distance(ctx, puzzle.From(board))
		if distances[i] == Unknown {
			return nil
		}
	}
	return distances
}
