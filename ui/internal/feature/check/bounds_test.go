package check

import (
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/trace/tracetest"
)

func TestALongerPathIsWrongOnlyWhereTheMethodPromisesTheShortest(t *testing.T) {
	puzzle := tracetest.Puzzle(t, tracetest.Nilsson) // of 5 moves
	for _, c := range []struct {
		options solver.Options
		wrong   bool
	}{
		{solver.Options{Algorithm: solver.AStar}, true},
		{solver.Options{Algorithm: solver.BFS}, true},
		{solver.Options{Algorithm: solver.AStar, Weight: 2}, false},
		{solver.Options{Algorithm: solver.AStar, Heuristic: solver.ManhattanWithBlank}, false},
		{solver.Options{Algorithm: solver.Greedy}, false},
	} {
		for length, want := range map[int64]bool{3: true, 9: c.wrong} {
			report := check(t, puzzle, withOrder(c.options), Evidence{Counts: map[Kind]int64{Length: length}})
			if report.WrongLength() != want {
				t.Errorf("%d moves by %+v: want wrong to be %v", length, c.options, want)
			}
		}
	}
}
