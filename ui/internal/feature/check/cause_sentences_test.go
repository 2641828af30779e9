package check

import (
	"strings"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/trace/tracetest"
)

func TestOnlyAnotherOrderIsCalledOne(t *testing.T) {
	puzzle := tracetest.Record(t, [2]string{"2 0 3/1 7 6/5 4 8", "last"}, solver.Options{Algorithm: solver.AStar}).Puzzle
	options := solver.Options{Algorithm: solver.AStar, Rules: solver.Rules{Order: "udlr"}}
	matches, err := Match(t.Context(), puzzle, options, Evidence{Counts: map[Kind]int64{Unknown: 16}}, func(Report) {})
	if err != nil || len(matches.Causes) == 0 {
		t.Fatal(matches, err)
	}
	for _, e := range matches.Causes {
		if text := CauseChanges(e); strings.Contains(text, "order") {
			t.Errorf("the order was given, yet: %s", text)
		}
	}
}

func TestEveryWayOfCountingHasAName(t *testing.T) {
	for _, way := range conventions {
		if conventionNames[way.Convention] == "" {
			t.Errorf("%s has none", way.Convention)
		}
	}
}
