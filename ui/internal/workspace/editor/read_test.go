package editor

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"testing"

	"slidewise/model"
)

func listed(reading Reading) (puzzles []string) {
	for i := range reading.Len() {
		puzzles = append(puzzles, fmt.Sprint(reading.Label(i), reading.Puzzle(i)))
	}
	return puzzles
}

func TestATextIsReadInTheLightOfTheUsersGoal(t *testing.T) {
	reader := NewReader(boardOf(t, "0 1 2/3 4 5"))
	for text, want := range map[string]string{
		"1 2 3 4 0 5":                   "{1 2 3/4 0 5 0 1 2/3 4 5 unit}",
		"1 2/0 3":                       "{1 2/0 3 0 1/2 3 unit}",
		"start: 1 2/0 3\ngoal: 2 3/1 0": "{1 2/0 3 2 3/1 0 unit}",
	} {
		reading, err := reader.Text(t.Context(), text)
		if err != nil || reading.Len() != 1 || fmt.Sprint(reading.Puzzle(0)) != want {
			t.Fatalf("%q: got %q, %v", text, listed(reading), err)
		}
		if p := reading.WithGoal(model.BlankLast).Puzzle(0); p.Goal != model.BlankLast.Board(p.Start.Size()) {
			t.Errorf("%q with the blank last: got %v", text, p)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := reader.Text(ctx, "1 2/0 3"); !errors.Is(err, context.Canceled) {
		t.Errorf("once cancelled: %v", err)
	}
}

func TestBoardsOfSeveralFilesAreLabelledByFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"a.txt": "1 2/0 3\n1 0/3 2\n", "b.txt": "0 2/1 3\n"} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	reading, err := NewReader(boardOf(t, "1 2/3 0")).Files(t.Context(), []string{"a.txt", "b.txt"})
	want := []string{"a.txt{1 2/0 3 1 2/3 0 unit}", "a.txt{1 0/3 2 1 2/3 0 unit}", "b.txt{0 2/1 3 1 2/3 0 unit}"}
	if got := listed(reading); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTwoBareBoardsOfOneSizeMayBeAPair(t *testing.T) {
	reader := NewReader(boardOf(t, "1 2/3 0"))
	for text, want := range map[string]bool{
		"1 2/0 3\n0 2/1 3": true, "1 2/0 3\n1 2 3/4 0 5": false, "start: 1 2/0 3\ngoal: 0 2/1 3": false,
	} {
		reading, err := reader.Text(t.Context(), text)
		pair, isPair := reading.Pair()
		if err != nil || isPair != want ||
			want && (fmt.Sprint(pair.Puzzle) != "{1 2/0 3 0 2/1 3 unit}" || pair.AsStarts.Len() != 2) {
			t.Errorf("%q: got %v, %v, %v", text, pair.Puzzle, isPair, err)
		}
	}
}

func TestAGoalIsANameOrOneBoardOfTheStartsSize(t *testing.T) {
	reader := NewReader(boardOf(t, "1 2 3/4 5 0"))
	for text, want := range map[string]string{
		"first": "0 1 2/3 4 5", "5 4 3 2 1 0": "5 4 3/2 1 0",
		"1 2/0 3": "this board is 2×2, and the goal must be 2×3 like the start",
	} {
		goal, _, err := reader.GoalText(t.Context(), text)
		if err == nil && goal.String() != want || err != nil && err.Error() != want {
			t.Errorf("%q: got %v, %v", text, goal, err)
		}
	}
}
