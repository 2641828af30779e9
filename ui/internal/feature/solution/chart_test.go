package solution

import (
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/draw/drawtest"
	"slidewise/ui/internal/draw/palette"
)

func TestEachAlgorithmGetsTheChartThatSuitsIt(t *testing.T) {
	const h, truth = "[{0 1} {1 0.5} {2 0}]", "[{0 2} {1 1} {2 0}]"
	for algorithm, want := range map[solver.Algorithm]struct{ title, bars, h, truth string }{
		solver.BFS:                {title: "Boards in each layer", bars: "-0.4..0.4=1 0.6..1.4=2 1.6..2.4=4"},
		solver.IterativeDeepening: {title: "Nodes generated in each round", bars: "-0.4..0.4=3 0.6..1.4=9"},
		solver.DFS:                {title: "How near the goal does each board look?", h: h},
		solver.AStar:              {title: "How good is the estimate along the path?", h: h, truth: truth},
	} {
		title, chart := PathChart(solver.Result{
			Algorithm: algorithm, Moves: make([]model.Move, 2), Trees: []solver.Tree{{Layers: []int64{1, 2, 4}}},
			Rounds: []solver.Round{{Expanded: 1, Generated: 3}, {Expanded: 4, Generated: 9}},
		}, []float64{1, 0.5, 0}, []int{2, 1, 0})
		page, got := drawtest.ReadPlot(chart(palette.Light)), want
		got.title, got.bars = title, drawtest.Bars(page.Filled(palette.Accent))
		got.h, got.truth = drawtest.Lines(page.Stroked(palette.H)), drawtest.Lines(page.Stroked(palette.Muted))
		if got != want {
			t.Errorf("%s: got %q, want %q", algorithm, got, want)
		}
	}
}

func TestALongPathIsThinnedButKeepsItsEnds(t *testing.T) {
	h := make([]float64, 5001)
	for move := range h {
		h[move] = float64(5000 - move)
	}
	line := drawtest.ReadPlot(Estimates("Manhattan", h, nil)(palette.Light)).Stroked(palette.H)[0].Points
	if len(line) != chart.MostPoints+1 || line[0].X != 0 || line[chart.MostPoints].X != 5000 {
		t.Fatalf("%d points, from %v to %v", len(line), line[0], line[len(line)-1])
	}
	for _, point := range line {
		if point.Y != h[int(point.X)] {
			t.Fatalf("%v is not on the path", point)
		}
	}
}
