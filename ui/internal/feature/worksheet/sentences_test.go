package worksheet

import (
	"strings"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/trace/tracetest"
)

func TestTheInstructionsStateTheRulesThatTheKeyFollows(t *testing.T) {
	aStar := func(rules solver.Rules) solver.Options { return solver.Options{Algorithm: solver.AStar, Rules: rules} }
	earlyTest := solver.Options{Algorithm: solver.BFS, Rules: solver.Rules{GoalTest: solver.OnGenerate}}
	for want, options := range map[string]solver.Options{
		"Stop when you take the goal":         aStar(solver.Rules{}),
		"a child that is the goal":            earlyTest,
		"unless its g is lower":               aStar(solver.Rules{}),
		"even if its g is lower":              aStar(solver.Rules{Duplicates: solver.FirstSeen}),
		"Break a tie by the lower h":          aStar(solver.Rules{}),
		"In a tie, take the oldest.":          aStar(solver.Rules{Ties: solver.Oldest}),
		"the blank left, up, right, down,":    aStar(solver.Rules{Order: "lurd"}),
		"the waiting node with the lowest h.": {Algorithm: solver.Greedy},
		"the node that has waited longest":    {Algorithm: solver.BFS},
		"whose board the other side holds":    {Algorithm: solver.BidirectionalBFS},
		"The first bound is the start’s f":    {Algorithm: solver.IDAStar},
		"a node at the depth limit of 6":      {Algorithm: solver.DepthLimited, DepthLimit: 6},
	} {
		text := strings.Join(instructions(tracetest.Record(t, tracetest.Nilsson, options)), " ")
		if !strings.Contains(text, want) {
			t.Errorf("want %q in %s", want, text)
		}
	}
}
