package ui

import (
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
	s.reads("1 of 40 shortest")
	own, seen := s.ws.Outcome(), map[string]bool{}
	for range 40 {
		s.tap("Next")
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
	s.expect(notation.FormatMoves(s.shown.Search.Frame().Result.Moves), notation.FormatMoves(own.Moves))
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
	s.expect(s.after("Expanded"), rows[6][2])
	if weight := s.ws.Options().Weight; weight != 2 {
		t.Errorf("opened with the weight %g", weight)
	}
}

func TestEachMoveIsListedWithTheGAndHOfItsOwnBoard(t *testing.T) {
	s := open(t)
	s.enter("1 2 3/4 0 6/7 5 8")
	s.tap("Solve")
	const want = "0 Start g 0 h 2 1 ↓  Blank down g 1 h 1 2 →  Blank right g 2 h 0"
	if got := strings.Join(s.texts(), " "); !strings.Contains(got, want) {
		t.Errorf("want %q in %q", want, got)
	}
}
