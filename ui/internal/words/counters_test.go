package words

import (
	"fmt"
	"strings"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/trace/tracetest"
)

func TestEachWorkedExampleEndsOnTheRealCount(t *testing.T) {
	const board = "1 2 3 / 4 _ 6 / 7 5 8"
	if !strings.Contains(ExampleSearch, board) {
		t.Fatal(ExampleSearch)
	}
	result := tracetest.Record(t, [2]string{board, "last"}, solver.Options{Algorithm: solver.AStar}).Result
	for _, counter := range Counters() {
		if want := fmt.Sprintf(" %d.", counter.Of(result.Counts)); !strings.HasSuffix(counter.Example, want) {
			t.Errorf("%q should end in %q", counter.Example, want)
		}
	}
}
