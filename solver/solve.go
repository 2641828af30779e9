// Package solver searches for the moves that solve a sliding-tile puzzle.
//
// Searches are deterministic: the same puzzle and options give the same path
// and the same counts. An unsolvable puzzle is told by parity and never searched.
// Every function may be called from several goroutines at once.
package solver

import (
	"context"

	"slidewise/model"
	"slidewise/solver/internal/heuristic"
)

// Solve answers one puzzle. An error means that the puzzle or the options are
// not valid; a search that is cancelled or meets a limit gives a Stopped result.
func Solve(ctx context.Context, puzzle model.Puzzle, options Options) (Result, error) {
	if err := puzzle.Check(); err != nil {
		return Result{}, err
	}
	if err := options.Check(); err != nil {
		return Result{}, err
	}
	options = options.withDefaults()
	if !puzzle.Solvable() {
		return Result{Status: Unsolvable, Algorithm: options.Algorithm, Heuristic: options.Heuristic}, nil
	}

	var estimate heuristic.Heuristic
	if options.Heuristic != "" {
		var err error
		if estimate, err = options.Heuristic.entry().prepare(ctx, puzzle.Goal); err != nil {
			return Result{}, err
		}
	}
	return runSearch(ctx, puzzle, options, estimate), nil
}
