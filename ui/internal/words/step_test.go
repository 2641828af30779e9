package words

import (
	"regexp"
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace/tracetest"
)

func TestStep(t *testing.T) {
	misplaced := tracetest.Record(t, tracetest.Nilsson, solver.Options{Algorithm: solver.AStar, Heuristic: solver.Misplaced})
	weighted := tracetest.Record(t, tracetest.Nilsson, solver.Options{Algorithm: solver.AStar, Weight: 1.1})
	greedy := tracetest.Record(t, tracetest.Nilsson, solver.Options{Algorithm: solver.Greedy})
	bibfs := tracetest.Record(t, tracetest.Nilsson, solver.Options{Algorithm: solver.BidirectionalBFS})
	bfs := tracetest.Record(t, tracetest.Nilsson, solver.Options{Algorithm: solver.BFS})
	ids := tracetest.Record(t, [2]string{"1 2 5/3 4 0/6 7 8", "first"}, solver.Options{Algorithm: solver.IterativeDeepening})
	for _, c := range []struct{ got, want string }{
		{Step(misplaced.At(0)), "Only the start is waiting, with f = 0 + 4 = 4."},
		{Step(misplaced.At(2)), "A* takes this board: its f = 1 + 3 = 4 is the lowest of all that wait. It keeps 3 children."},
		{Step(misplaced.At(3)), "A* takes this board: 2 boards share the lowest f, 5; this is the newest of the 2 with the lowest h, 3. It keeps 2 children."},
		{Step(misplaced.At(7)), "A* takes the goal, at 5 moves. Nothing waiting has a lower f, and h never overestimates, so no path is shorter."},
		{Step(weighted.At(3)), "Weighted A* takes this board: its f = 2 + 1.1·3 = 5.3 is the lowest of all that wait. It keeps 2 children."},
		{Step(weighted.At(6)), "Weighted A* takes the goal, at 5 moves. This search does not promise that no path is shorter."},
		{Step(greedy.At(2)), "Greedy takes this board: its h = 4 is the lowest of all that wait. It keeps 3 children."},
		{Step(ids.At(1)), "Round 2 begins at the start, with a limit of 1. The limit cuts off 3 boards. That ends the round."},
		{Step(ids.At(3)), "Its depth, 1, is under the limit of 2. The limit cuts off 1 board. It backs up to depth 0, where tile 8 slides up."},
		{Step(bfs.At(5)), "Layer 1 is done, so BFS takes the board that has waited longest in layer 2. It keeps 2 children."},
		{Step(bibfs.At(1)), "Both frontiers hold 1 board, and on a tie the start’s side goes: it begins layer 0. It keeps 3 children."},
		{Step(bibfs.At(2)), "The goal’s side has the smaller frontier (1 against 3), so it begins its layer 0. It keeps 4 children."},
		{Step(bibfs.At(10)), "The start’s side has the smaller frontier (5 against 8), so it begins its layer 2. It makes one that the other side holds."},
		{WhyStopIsSafe(bibfs.At(11)), "Stopping is safe: the finished layers show that no board is both within 2 moves of the start " +
			"and within 2 of the goal, so no path has 4 moves or fewer. This one has 5."},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

// runTogether finds a sentence that ends in a number before one that begins with a number, which reads as a decimal.
var runTogether = regexp.MustCompile(`\d\. \d`)

func TestNoMethodDeniesThatASolvedStartIsTheGoal(t *testing.T) {
	for _, options := range tracetest.Methods() {
		record := tracetest.Record(t, [2]string{"1 2 3/4 5 0", "last"}, options)
		for step := range record.Length() + 1 {
			if text := Step(record.At(step)); !regexp.MustCompile(`^The start is (already )?the goal`).MatchString(text) {
				t.Errorf("%s, step %d: %q", Flags(options), step, text)
			}
		}
	}
}

func TestEveryMethodHasASentenceForEveryStep(t *testing.T) {
	for _, options := range tracetest.Methods() {
		record := tracetest.Record(t, [2]string{"4 5 0/1 2 3", "last"}, options)
		for step := range record.Length() + 1 {
			if text := Step(record.At(step)); !strings.HasSuffix(text, ".") || strings.Contains(text, " .") || strings.Contains(text, "%!") || runTogether.MatchString(text) {
				t.Fatalf("%s, step %d: %q", Flags(options), step, text)
			}
		}
	}
}

func TestASearchThatIgnoresCostsSaysSoAtTheGoal(t *testing.T) {
	puzzle := tracetest.Puzzle(t, tracetest.Nilsson)
	puzzle.Cost = model.TileCost
	for algorithm, want := range map[solver.Algorithm]string{
		solver.BFS:         "This search ignores costs, so a cheaper path may exist.",
		solver.Greedy:      "This search does not promise that no path is cheaper.",
		solver.UniformCost: "Nothing waiting has a lower g, so no path is cheaper.",
	} {
		record := tracetest.RecordOf(t, puzzle, solver.Options{Algorithm: algorithm})
		if got := Step(record.At(record.Length())); !strings.HasSuffix(got, "5 moves at a cost of 25. "+want) {
			t.Errorf("%s: %q", algorithm, got)
		}
	}
}
