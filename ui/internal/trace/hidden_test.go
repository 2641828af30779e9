package trace_test

import (
	"slices"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/trace/tracetest"
)

func TestAHiddenFrontierDoesNotFavourAnyPlaceForTheNextNode(t *testing.T) {
	for _, algorithm := range []solver.Algorithm{solver.BFS, solver.DFS, solver.AStar} {
		record := tracetest.Record(t, [2]string{"7 2 4/5 0 6/8 3 1", "first"}, solver.Options{Algorithm: algorithm})
		const steps = 400
		early := 0
		for step := 10; step < 10+steps; step++ {
			frame := record.At(step)
			hidden := frame.HideFuture()
			if slices.Index(hidden.Frontier, frame.Next()) < len(hidden.Frontier)/2 {
				early++
			}
			for _, layer := range hidden.Depths[solver.FromStart] {
				if layer.Taken+layer.Waiting == 0 {
					t.Fatalf("%s, step %d: a depth that is yet to come is listed", algorithm, step)
				}
			}
		}
		if early < steps*4/10 || early > steps*6/10 {
			t.Errorf("%s: the next node is in the first half at %d of %d steps", algorithm, early, steps)
		}
	}
}
