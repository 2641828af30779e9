package heuristic

import (
	"testing"

	"slidewise/model"
	"slidewise/solver"
)

func TestAnAuditGoesByCosts(t *testing.T) {
	puzzle := model.Puzzle{Goal: model.BlankLast.Board(model.Size{Rows: 2, Cols: 3}), Cost: model.TileCost}
	for h, holds := range map[solver.Heuristic]bool{
		solver.Manhattan: true, solver.Formula("sum(tiles, .dx + .dy)"): true, solver.Formula("2 * manhattan"): false,
	} {
		r, err := Audit(t.Context(), puzzle, h, func(float64) {})
		if err != nil || r.Boards != 360 || (r.Overestimates == 0) != holds || (r.InconsistentMoves == 0) != holds {
			t.Errorf("%s: got %+v, %v", h, r.Row(), err)
		}
		if want := "1 2 0/4 5 3 has h = 6, but costs 3."; !holds && Overestimate(r) != want {
			t.Errorf("got %q, want %q", Overestimate(r), want)
		}
	}
}
