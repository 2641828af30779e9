package figure_test

import (
	"slices"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/trace/tracetest"
)

func TestTheStagesListsHoldSixWaitingNodesAndTheLatestClosedOne(t *testing.T) {
	view := figure.Point{X: 1096, Y: 102} // on a screen of 1280×720
	for _, algorithm := range []solver.Algorithm{solver.AStar, solver.BFS, solver.BidirectionalBFS} {
		frame := tracetest.Record(t, tracetest.Sample, solver.Options{Algorithm: algorithm}).At(100)
		var shown []trace.ID
		for _, node := range figure.Lists(frame, trace.None, false, view).Nodes {
			shown = append(shown, node.ID)
			if node.Min.X < 0 || node.Max.X > view.X || node.Max.Y > view.Y {
				t.Errorf("%s: node %d is at %v, outside the view", algorithm, node.ID, node.Rect)
			}
		}
		for _, id := range append(frame.Frontier[:6:6], frame.CurrentNode()) {
			if !slices.Contains(shown, id) {
				t.Errorf("%s: node %d is not among %v", algorithm, id, shown)
			}
		}
	}
}
