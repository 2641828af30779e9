package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"slidewise/model/notation"
	"slidewise/solver"
)

func TestTheShortestSolutionsAreSteppedAmong(t *testing.T) {
	s := open(t)
	s.enter("6 4 7 8 5 x 3 2 1")
	s.choose(solver.BidirectionalBFS)
	s.reads("1 of 40 shortest")
	own, seen := s.ws.Outcome(), map[string]bool{}
	for range 40 {
		s.ws.NextSolution(1)
		seen[notation.FormatMoves(s.ws.Outcome().Moves)] = true
	}
	if len(seen) != 40 || s.ws.Outcome() != own {
		t.Errorf("%d different solutions", len(seen))
	}
	s.tap("Previous")
	s.press(fyne.KeyEnd)
	s.reads("40 of 40 shortest", "Move 31 of 31")
	s.lacks("◆ sides meet")
	s.tap("Search")
	s.expect(notation.FormatMoves(s.ws.Frame().Result.Moves), notation.FormatMoves(own.Moves))
}

func TestUniformCostAndWeightedAStarAreFoundByName(t *testing.T) {
	s := open(t)
	s.tap("A*", "Uniform cost")
	if o := s.ws.Options(); o.Algorithm != solver.AStar || o.Heuristic != solver.Zero {
		t.Errorf("got %+v", o)
	}
	s.tap("Uniform cost", "Weighted A*")
	if o := s.ws.Options(); o.Weight != 2 || o.Heuristic != solver.Manhattan {
		t.Errorf("got %+v", o)
	}
	s.tap("Weighted A*", "A*")
	s.expect(s.after("Expanded"), "312")
}
