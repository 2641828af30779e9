package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/widgets"
)

func TestTheShortestSolutionsAreSteppedAmong(t *testing.T) {
	s := open(t)
	s.enter("6 4 7 8 5 x 3 2 1")
	s.choose(solver.BidirectionalBFS)
	s.tap("Details")
	s.reads("40 solutions tie. This is number 1.")
	own, seen := s.ws.Outcome(), map[string]bool{}
	for range 40 {
		s.tap("Show another")
		seen[notation.FormatMoves(s.ws.Outcome().Moves)] = true
	}
	if len(seen) != 40 || s.ws.Outcome() != own {
		t.Errorf("%d different solutions", len(seen))
	}
	s.tap("Show another")
	s.press(fyne.KeyEnd)
	s.reads("40 solutions tie. This is number 2.", "Move 31 of 31")
	if slices.Contains(s.texts(), "sides meet") {
		t.Error("another solution is marked with the meeting of the search's own")
	}
	s.tap("Search")
	s.expect(notation.FormatMoves(s.shown.Search.Frame().Result.Moves), notation.FormatMoves(own.Moves))
}

func TestUniformCostAndWeightedAStarAreFoundByName(t *testing.T) {
	s := open(t)
	s.tap("More", "Uniform cost")
	if o := s.ws.Options(); o.Algorithm != solver.UniformCost {
		t.Errorf("got %+v", o)
	}
	s.tap("More", "Weighted A*")
	if o := s.ws.Options(); o.Weight != 2 || o.Heuristic != solver.Manhattan {
		t.Errorf("got %+v", o)
	}
	s.tap("More", "A*")
	s.expect(s.expanded(), "312")
}

func TestTwoWeightsStandSideBySideInCompare(t *testing.T) {
	s := open(t)
	s.tap("Compare", "Methods…", "Add")
	buttons := shown[*widgets.Button](s)
	test.Tap(buttons[len(buttons)-2]) // the last row's rules
	shown[*widgets.Field](s)[0].SetText("2")
	s.tap("Done", "Close")
	rows := shown[*widgets.Table](s)[0].Rows()
	s.expect(rows[3][0]+" "+rows[3][2], "A* (Manhattan) 312")
	s.tap("Weighted A* (Manhattan, w = 2)")
	s.expect(s.expanded(), rows[6][2])
	if weight := s.ws.Options().Weight; weight != 2 {
		t.Errorf("opened with the weight %g", weight)
	}
}

func TestEachMoveIsListedWithTheGAndHOfItsOwnBoard(t *testing.T) {
	s := open(t)
	s.enter("1 2 3/4 0 6/7 5 8")
	s.tap("Details")
	const want = "0 Start g 0 h 2 1 Tile 5 slides up g 1 h 1 2 Tile 8 slides left g 2 h 0"
	if got := strings.Join(s.texts(), " "); !strings.Contains(got, want) {
		t.Errorf("want %q in %q", want, got)
	}
}
