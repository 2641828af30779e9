// Package solver searches for the moves that solve a sliding-tile puzzle.
//
// Searches are deterministic: the same puzzle and options give the same path
// and the same counts. An unsolvable puzzle is told by parity and never searched.
// Every function may be called from several goroutines at once.
package solver

import (
	"cmp"
	"context"

	"slidewise/model"
)

// Solve answers one puzzle. An error means that the puzzle or the options are not valid, or
// that tables are lacking, or that a Formula failed on some board; a search that is
// cancelled or meets a limit gives a Stopped result.
func Solve(ctx context.Context, puzzle model.Puzzle, options Options) (Result, error) {
	if err := cmp.Or(puzzle.Check(), options.Check(), options.CheckPuzzle(puzzle)); err != nil {
		return Result{}, err
	}
	options = options.withDefaults()
	defer options.Progress.publishBytes(0)
	switch {
	case !puzzle.Solvable():
		return unsolvable(puzzle, options), nil
	case options.Algorithm == Auto:
		return solveAuto(ctx, puzzle, options)
	}
	s, err := runSearch(ctx, puzzle, options)
	return s.result, err
}

// unsolvable is the result for a puzzle that parity rules out. It names the search that would have run.
func unsolvable(puzzle model.Puzzle, options Options) Result {
	if options.Algorithm == Auto {
		options = options.autoChoice(puzzle)
	}
	return Result{Status: Unsolvable, Algorithm: options.Algorithm, Heuristic: options.Heuristic}
}
