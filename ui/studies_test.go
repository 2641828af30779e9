package ui

import (
	"slices"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/workspace"
)

func TestCompareFollowsTheBoardAndOpensARun(t *testing.T) {
	s := open(t)
	s.ws.SetTab(workspace.CompareTab)
	s.enter("1 2 3 7 x 8 5 6 4")
	pane := s.tabs.compare.comparison
	if got := pane.table.Rows()[3][:6]; !slices.Equal(got, []string{"A* (Manhattan)", "10", "18", "36", "17", "35"}) {
		t.Errorf("got %q", got)
	}
	s.ws.Open(pane.runs[4].Method)
	s.settle()
	if s.ws.Tab() != workspace.SolutionTab || s.ws.Outcome().Counts != pane.runs[4].Result.Counts {
		t.Errorf("opened %+v", s.ws.Outcome().Result)
	}
}

func TestACounterexampleOpensAboveItsTrueDistance(t *testing.T) {
	s := open(t)
	s.enter("4 1 2/5 x 3")
	s.ws.SetTab(workspace.HeuristicTab)
	s.ws.SetHeuristic(solver.ManhattanWithBlank)
	s.settle()
	tab := s.tabs.heuristic
	s.reads(tab.content, "✗ Not admissible")
	s.tap(tab.content, "Show one")
	s.expect(tab.title, "h = 2")
	s.expect(s.playback.sentence, "Here h is 2, but the goal is only 1 move away.")
	if rows := tab.values.Rows(); !slices.Equal(rows[len(rows)-1], []string{"True distance", "1"}) {
		t.Errorf("got %q", rows)
	}
}
