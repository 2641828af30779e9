package exercise_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"slidewise/ui/internal/feature/practice"
)

// Each line of the fixture is a code, its start, its goal and its heuristic, and then counts that are no promise.
func TestCodesGiveTheBoardsThatTheyAlwaysGave(t *testing.T) {
	fixture, err := os.ReadFile("testdata/codes.txt")
	if err != nil || len(fixture) == 0 {
		t.Fatal("no fixture: ", err)
	}
	for line := range strings.Lines(string(fixture)) {
		text, want, _ := strings.Cut(line, "\t")
		code, err := practice.ParseCode(" " + strings.ToLower(text))
		if err != nil {
			t.Fatal(err)
		}
		round, err := practice.Make(t.Context(), code)
		if err != nil {
			t.Fatal(err)
		}
		r := round.Record
		got := fmt.Sprintf("%v\t%v\t%s\t", r.Puzzle.Start, r.Puzzle.Goal, r.Result.Heuristic)
		if !strings.HasPrefix(want, got) {
			t.Errorf("%s gives %s", text, got)
		}
	}
}
