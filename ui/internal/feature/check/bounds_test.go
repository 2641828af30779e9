package check

import (
	"strings"
	"testing"

	"slidewise/model"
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

func TestAVerdictSpeaksOfTheCountThatWasGiven(t *testing.T) {
	puzzle, options := tracetest.Puzzle(t, tracetest.Nilsson), withOrder(solver.Options{Algorithm: solver.AStar})
	unsolvable := model.Puzzle{Start: puzzle.Start, Goal: model.BlankLast.Board(puzzle.Start.Size())}
	for _, c := range []struct {
		puzzle model.Puzzle
		kind   Kind
		count  int64
		want   string
	}{
		{puzzle, Peak, 0, "Wrong. A peak frontier of 0 is too small"},
		{puzzle, Stored, 1, "Wrong. 1 stored is too few"},
		{puzzle, Expanded, 6, "Yours is one more, which is right if it counts the goal too."},
		{unsolvable, Expanded, 5, "Cannot tell. This board is unsolvable"},
	} {
		got := MatchVerdict(check(t, c.puzzle, options, Evidence{Counts: map[Kind]int64{c.kind: c.count}}), options)
		if !strings.Contains(got, c.want) || c.kind != Expanded && strings.Contains(got, "Any correct") {
			t.Errorf("%d %s: %s", c.count, c.kind, got)
		}
	}
}
