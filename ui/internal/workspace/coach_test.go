package workspace

import (
	"testing"

	"slidewise/model"
	"slidewise/solver"
)

func TestHintsLeadHomeByTheFewestMoves(t *testing.T) {
	b := open(t, "1 2 3/4 5 6/7 0 8")
	b.Show(OfSlides)
	b.Editor.Slide(1) // two moves the wrong way
	b.settle()
	for left := 3; left > 0; left-- {
		if advice, known := b.Advice(); !known || !advice.Shortest || len(advice.Moves) != left {
			t.Fatalf("%+v, want %d moves", advice, left)
		}
		before := b.Board()
		b.Hint()
		if b.Board() != before {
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
	b.Choose(func(o *solver.Options) { o.Heuristic = solver.PDB })
	b.Editor.Resize(model.Size{Rows: 5, Cols: 5})
	b.Solve()
	b.settle()
	if b.Outcome().Heuristic != solver.Manhattan {
		t.Errorf("on 5×5: %+v", b.Outcome())
	}
	b.Editor.Resize(model.Size{Rows: 2, Cols: 3})
	if b.Options().Heuristic != solver.PDB {
		t.Errorf("on 2×3: %s", b.Options().Heuristic)
	}
}
