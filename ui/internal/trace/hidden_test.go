package trace_test

import (
	"slices"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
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

func TestAHiddenFrameHoldsNothingOfWhatComesLater(t *testing.T) {
	for _, options := range tracetest.Methods() {
		record := tracetest.Record(t, tracetest.Nilsson, options)
		for substep := range min(60, record.LastSubstep(record.Expansions())) {
			frame := record.AtSubstep(substep)
			if leak := leakOf(frame, frame.HideFuture()); leak != "" {
				t.Fatalf("%s %+v, substep %d: a hidden frame tells %s", options.Algorithm, options.Rules, substep, leak)
			}
		}
	}
}

func leakOf(frame, hidden *trace.Frame) string {
	r, children := hidden.Record, 0
	for id := range trace.ID(r.Nodes()) {
		if frame.State(id) == trace.Unborn || r.OnSolution(id) || r.Order(id) > frame.Step {
			return "of a node"
		}
		children += len(r.Children(id))
	}
	_, meets := r.Meeting()
	_, met := frame.Met()
	switch {
	case r.Result.Status == solver.Solved || r.Result.Moves != nil || r.Result.Counts != frame.Counts:
		return "the result"
	case r.Expansions() != frame.Step || hidden.At(frame.Length()).Step != frame.Step:
		return "the length"
	case r.Goal() != trace.None || meets != met || len(r.AllMeetings()) != len(frame.Meetings()):
		return "the end"
	case hidden.Next() != trace.None:
		return "the next node"
	case int64(children) != frame.Counts.Generated || len(r.Result.Rounds) > len(r.Roots()):
		return "of children or rounds to come"
	case frame.SubstepsLeft() == 0 && !slices.Equal(r.At(frame.Step).Frontier, hidden.Frontier):
		return "the order of the frontier"
	}
	return ""
}
