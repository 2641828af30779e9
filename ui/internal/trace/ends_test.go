package trace_test

import (
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/trace/tracetest"
)

// The record works out the bound and the meetings for itself, so they must end it where the solver ended.
func TestTheBoundReachesTheBestMeetingOnlyAtTheLastExpansion(t *testing.T) {
	for priority, heuristics := range map[solver.Ranking][]solver.Heuristic{
		solver.MM:  {solver.Manhattan, solver.Euclidean, solver.Formula("blank.row == 1 ? manhattan : 0")},
		solver.BAE: {solver.Manhattan, solver.Euclidean},
	} {
		for _, h := range heuristics {
			record := tracetest.Record(t, tracetest.Sample, solver.Options{Algorithm: solver.BidirectionalAStar, Heuristic: h, Rules: solver.Rules{Priority: priority}})
			for step := range record.Expansions() + 1 {
				frame, ends := record.At(step), false
				if meetings := frame.Meetings(); len(meetings) > 0 {
					best := meetings[len(meetings)-1]
					ends = frame.Frontiers().Bound >= best.Length
					if record.Board(best.Nodes[0]) != record.Board(best.Nodes[1]) || ends && best.Length != len(record.Result.Moves) {
						t.Fatalf("%s with %s, step %d: the best meeting is %+v", priority, h, step, best)
					}
				}
				if ends != (step == record.Expansions()) {
					t.Fatalf("%s with %s, step %d of %d: %+v", priority, h, step, record.Expansions(), frame.Frontiers())
				}
			}
		}
	}
}
