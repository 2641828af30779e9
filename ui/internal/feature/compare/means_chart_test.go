package compare

import (
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/draw/drawtest"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/study"
)

func TestEachMethodsLineHasTheChosenMeasureUntilItIsStopped(t *testing.T) {
	table := Table{
		Plan: Plan{Methods: []study.Method{{Algorithm: solver.BFS}, {Algorithm: solver.DFS}},
			Depths: []int{2, 4, 6}},
		Means: []Mean{
			{Depth: 2, Generated: 6, Expanded: 3, Branching: 2}, {Depth: 2, Generated: 9, Expanded: 5, Branching: 2.5},
			{Depth: 4, Generated: 30, Expanded: 17, Branching: 1.9},
			{Depth: 4, Generated: 80, Expanded: 44, Branching: 2.7},
			{Depth: 6, Generated: 99, Expanded: 60, Branching: 1.8}, {Depth: 6, Stopped: solver.MemoryLimit},
		},
	}
	for measure, lines := range map[Measure][]string{
		NodesGenerated:  {"[{2 6} {4 30} {6 99}]", "[{2 9} {4 80}]"},
		NodesExpanded:   {"[{2 3} {4 17} {6 60}]", "[{2 5} {4 44}]"},
		BranchingFactor: {"[{2 2} {4 1.9} {6 1.8}]", "[{2 2.5} {4 2.7}]"},
	} {
		page := drawtest.ReadPlot(MeansChart(table, measure)(palette.Light))
		for method, want := range lines {
			if got := drawtest.Lines(page.Painted(palette.Light.Series(method), false)); got != want {
				t.Errorf("measure %d, method %d: got %s, want %s", measure, method, got, want)
			}
		}
	}
}
