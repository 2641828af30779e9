package compare

import (
	"strings"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/draw/drawtest"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/trace/tracetest"
)

func TestARacesPictureCountsEachLaneUntilItFinishes(t *testing.T) {
	race, err := RunRace(t.Context(), tracetest.Puzzle(t, tracetest.Nilsson), []study.Method{
		{Algorithm: solver.BFS}, {Algorithm: solver.BidirectionalBFS},
		{Algorithm: solver.AStar, Heuristic: solver.Misplaced}, {Algorithm: solver.AStar, Heuristic: solver.Manhattan},
	}, 0)
	if err != nil {
		t.Fatal(err)
	}
	for step, wanted := range map[int][]string{
		20: {
			"BFS 20 still searching", "Bidirectional BFS 10 ✓ 5 moves", "A* (Manhattan) 5 ✓ 5 moves",
			"3 + 2 moves deep takes 10 expansions, and 5 deep takes more than 20.",
			"Manhattan (h = 5 here) takes 5 expansions, and misplaced tiles (h = 4) takes 6.",
		},
		34: {"BFS 34 ✓ 5 moves", "and 5 deep takes 34.", "A* (Manhattan) finished first, after 5 expansions."},
	} {
		text := drawtest.ReadPDF(t, RaceItem(race, step))[0].Text()
		for _, want := range wanted {
			if !strings.Contains(text, want) {
				t.Errorf("step %d lacks %q: %s", step, want, text)
			}
		}
	}
}
