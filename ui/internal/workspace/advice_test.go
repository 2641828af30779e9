package workspace

import (
	"testing"

	"slidewise/model"
	"slidewise/solver"
)

func TestHintsLeadHomeByTheFewestMoves(t *testing.T) {
	b := open(t, "1 2 3/4 5 6/7 0 8")
	b.ShowSlides()
	b.Slide(1) // two moves the wrong way
	b.Advice()
	b.settle()
	for left := 3; left > 0; left-- {
		if advice, known := b.Advice(); !known || !advice.Shortest || len(advice.Moves) != left {
			t.Fatalf("%+v, want %d moves", advice, left)
		}
		before := b.Board()
		if b.Hint(); b.Board() != before {
			t.Fatal("the first Hint moved a tile")
		}
		b.Hint()
	}
	if b.Board() != b.Puzzle().Goal {
		t.Errorf("ended on %v", b.Board())
	}
}

func TestAHeuristicThatDoesNotFitWaitsForItsSize(t *testing.T) {
	b := open(t, sample)
	b.SetHeuristic(solver.PDB)
	b.Resize(model.Size{Rows: 5, Cols: 5})
	b.Solve()
	if b.settle(); b.Outcome().Heuristic != solver.Manhattan {
		t.Errorf("on 5×5: %+v", b.Outcome())
	}
	if b.Resize(model.Size{Rows: 2, Cols: 3}); b.Options().Heuristic != solver.PDB {
		t.Errorf("on 2×3: %s", b.Options().Heuristic)
	}
}
