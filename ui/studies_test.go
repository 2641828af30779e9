package ui

import (
	"slices"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/trace/tracetest"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

func TestCompareFollowsTheBoardAndOpensARun(t *testing.T) {
	s := open(t)
	s.tap("Compare")
	s.enter("1 2 3 7 x 8 5 6 4")
	rows := shown[*widgets.Table](s)[0].Rows()
	if got := rows[3][:6]; !slices.Equal(got, []string{"A* (Manhattan)", "10", "18", "36", "17", "35"}) {
		t.Errorf("got %q", got)
	}
	s.tap(rows[5][0])
	if s.ws.Page() != workspace.HomePage {
		t.Errorf("the page %s is in view", s.ws.Page())
	}
	s.expect(s.expanded(), rows[5][2])
}

// The comparison alone needs about 12 MB, which is more than the quarter that it may borrow.
func TestAComparisonBesideASearchEndsAsIfItHadBeenAlone(t *testing.T) {
	tracetest.Sandbox(t)
	s := reopen(t, 16<<20)
	counts := func() (cells []string) {
		for _, row := range shown[*widgets.Table](s)[0].Rows() {
			cells = append(cells, row[:6]...)
		}
		return cells
	}
	s.enter(tracetest.Hardest[0])
	panes.ChooseAlgorithm(s.ws, solver.IterativeDeepening) // which would take hours
	s.click("Compare")
	for !slices.Contains(s.texts(), panes.WaitingForMemory) {
		(<-s.posted)()
	}
	s.tap("Stop its search")
	beside := counts()
	s.tap("Run again")
	if alone := counts(); !slices.Equal(beside, alone) {
		t.Errorf("beside a search %q, and alone %q", beside, alone)
	}
}

func TestACounterexampleOpensAboveItsTrueDistance(t *testing.T) {
	s := open(t)
	s.enter("4 1 2/5 x 3")
	s.tap("Heuristic", "Manhattan + blank")
	s.readsLike("✗ Not admissible: .*")
	s.tap("Show one")
	s.reads("Manhattan + blank: h = 2", "Here h is 2, but the goal is only 1 move away.")
	if rows := shown[*widgets.Table](s)[0].Rows(); !slices.Equal(rows[len(rows)-1], []string{"True distance", "1"}) {
		t.Errorf("got %q", rows)
	}
}

func TestTheTrueDistanceIsThatOfTheBoardInView(t *testing.T) {
	s := open(t)
	s.ws.Player.Seek(4) // of 19 moves
	s.tap("Heuristic")
	rows := shown[*widgets.Table](s)[0].Rows()
	s.expect(rows[len(rows)-1][1], "15")
}
