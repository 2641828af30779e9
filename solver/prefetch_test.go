package solver_test

import (
	"slices"
	"testing"

	"slidewise/solver"
)

// A formula may have fractions, so it goes through the plain heap, which fetches nothing ahead.
func TestThePrefetchingQueueChangesNoResult(t *testing.T) {
	for _, board := range []string{"0 7 3 8/2 1 11 4/9 5 10 6", gentle} {
		p := puzzle(t, board, "last")
		for _, ties := range []solver.Ties{solver.LowH, solver.Newest} {
			options := solver.Options{Algorithm: solver.AStar, Rules: solver.Rules{Ties: ties}}
			got := solve(t, p, options)
			options.Heuristic = solver.Formula("manhattan")
			want := solve(t, p, options)
			if got.Expanded < 100 || got.Counts != want.Counts || !slices.Equal(got.Moves, want.Moves) {
				t.Errorf("%s with ties to %s: %+v, want %+v", board, ties, got, want)
			}
		}
	}
}
