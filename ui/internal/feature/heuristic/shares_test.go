package heuristic

import (
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/trace/tracetest"
)

func TestAWayHomeHasALevelOrUprightArrowForEachMove(t *testing.T) {
	puzzle := tracetest.Record(t, [2]string{"7 2 4/5 0 6/8 3 1", "first"}, solver.Options{Algorithm: solver.Greedy}).Puzzle
	estimator, err := solver.NewEstimator(t.Context(), puzzle.Goal, solver.Manhattan)
	if err != nil {
		t.Fatal(err)
	}
	estimate, view := estimator.Estimate(puzzle.Start), figure.Point{X: 400, Y: 300}
	for cell, share := range estimate.Shares {
		if got := SharesCellAt(puzzle.Start, view, sharesArtist(puzzle.Start, view).Centre(cell)); got != cell {
			t.Errorf("pointing at cell %d picks %d", cell, got)
		}
		if share == 0 {
			continue
		}
		shafts := 0
		for _, line := range Shares(puzzle, estimate, cell, view).Over {
			if line.From.X == line.To.X || line.From.Y == line.To.Y {
				shafts++
			}
		}
		if float64(shafts) != share {
			t.Errorf("cell %d adds %v, and has %v arrows", cell, share, shafts)
		}
	}
}
