package heuristic

import (
	"fmt"
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

func TestAudit(t *testing.T) {
	for heuristic, want := range map[solver.Heuristic]string{
		solver.Manhattan:          "0 over, consistent true, 14.0 of 21.97",
		solver.ManhattanWithBlank: "4650 over, consistent false, 16.0 of 21.97",
		solver.PairwiseConflict:   "7 over, consistent false, 15.2 of 21.97",
	} {
		r, err := Audit(t.Context(), model.Puzzle{Goal: model.BlankLast.Board(model.Size{Rows: 3, Cols: 3})}, heuristic, func(float64) {})
		got := fmt.Sprintf("%d over, consistent %t, %.1f of %.2f", r.Overestimates, r.InconsistentMoves == 0, r.MeanH, r.MeanDistance)
		if err != nil || got != want {
			t.Errorf("%s: %s, %v", heuristic, got, err)
		}
		if r.Overestimates > 0 && r.Over.H <= float64(study.Distance(t.Context(), model.Puzzle{Start: r.Over.Board, Goal: r.Goal})) {
			t.Errorf("%s: %+v is no counterexample", heuristic, r.Over)
		}
	}
}

// BenchmarkAudit counts the census too, as a first audit has to.
func BenchmarkAudit(b *testing.B) {
	size, goals := model.Size{Rows: 3, Cols: 3}, model.Goals()
	for i := 0; b.Loop(); i++ { // the goals take turns, so that no census is reused
		if _, err := Audit(b.Context(), model.Puzzle{Goal: goals[i%len(goals)].Board(size)}, solver.LinearConflict, func(float64) {}); err != nil {
			b.Fatal(err)
		}
	}
}
