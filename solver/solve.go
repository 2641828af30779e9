// Package solver searches for the moves that solve a sliding-tile puzzle.
//
// Searches are deterministic: the same puzzle and options give the same path
// and the same counts. An unsolvable puzzle is told by parity and never searched.
// Every function may be called from several goroutines at once.
package solver

import (
	"context"
	"time"

	"slidewise/model"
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

	s := newSearch(ctx, puzzle, options)
	defer s.nodes.Release()
	options.Algorithm.entry().run(s)
	s.result.Counts, s.result.Elapsed = s.counts, time.Since(s.began)
	return s.result, nil
}
