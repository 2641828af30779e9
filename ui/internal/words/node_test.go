package words

import (
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/trace/tracetest"
)

func TestADroppedChildIsSetAgainstTheNodeThatHoldsItsBoard(t *testing.T) {
	// After two expansions node 1 has been expanded, and node 2 waits. Both are children of the start.
	for _, c := range []struct {
		algorithm solver.Algorithm
		child     solver.Event
		want      string
	}{
		{solver.AStar, solver.Event{G: 5, Other: 1}, "dropped at g 5: seen as #2, g 1"},
		{solver.AStar, solver.Event{G: 3, Other: 2}, "dropped at g 3: already waiting, g 1"},
		{solver.BFS, solver.Event{G: 3, Other: 2}, "dropped: already waiting"},
	} {
		frame := tracetest.Record(t, tracetest.Nilsson, solver.Options{Algorithm: c.algorithm}).At(2)
		if verdict, holder := WhyDropped(frame, c.child); verdict+": "+holder != c.want {
			t.Errorf("got %q and %q, want %q", verdict, holder, c.want)
		}
	}
}
