package trace_test

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/course/trace"
	"slidewise/ui/internal/course/trace/tracetest"
)

// The real frontier is kept here from the live solver's events, with no use of the record.
func TestEveryFrameHoldsTheRealFrontierInTheOrderTaken(t *testing.T) {
	for _, options := range tracetest.Methods() {
		puzzle := [2]string{"1 2 3/7 0 8/5 6 4", "last"}
		if options.Algorithm == solver.AStar && options.Heuristic == "" {
			puzzle = tracetest.Sample // long enough for nodes to be replaced
		}
		if options.Algorithm == solver.DFS {
			puzzle[0] = "4 1 2/5 0 3"
		}
		record := tracetest.Record(t, puzzle, options)
		if record.Deepens() {
			continue // it has no frontier
		}
		waiting, step, peak := map[trace.ID]bool{}, 0, 0
		options.Observer = func(e solver.Event) {
			switch e.Kind {
			case solver.Planted, solver.Kept:
				waiting[e.Node] = true
			case solver.Replaced:
				delete(waiting, e.Other)
				waiting[e.Node] = true
			case solver.Expanded, solver.Reached:
				frame := record.At(step)
				peak = max(peak, len(waiting))
				if !slices.Equal(frame.Unsorted(), slices.Sorted(maps.Keys(waiting))) || frame.Counts.PeakFrontier != int64(peak) {
					t.Fatalf("%s, step %d: frontier %v with peak %d, want %v", options.Algorithm, step, frame.Frontier, frame.Counts.PeakFrontier, waiting)
				}
				if e.Kind == solver.Reached && options.GoalTest == solver.OnGenerate {
					return
				}
				if frame.Frontier[0] != e.Node || frame.Next() != e.Node {
					t.Fatalf("%s, step %d: %d is first, but %d is taken", options.Algorithm, step, frame.Frontier[0], e.Node)
				}
				delete(waiting, e.Node)
				step++
			}
		}
		if _, err := solver.Solve(t.Context(), record.Puzzle, options); err != nil || step < record.Expansions() {
			t.Fatalf("%d steps, %v", step, err)
		}
	}
}

func TestAWhole3x3SearchEndsOnTheResult(t *testing.T) {
	for _, options := range tracetest.Methods() {
		puzzle := tracetest.Hardest
		if options.Algorithm == solver.IterativeDeepening {
			puzzle = tracetest.Sample
		}
		record := tracetest.Record(t, puzzle, options)
		if got := record.At(record.Expansions()).Counts; got != record.Result.Counts || record.Capped() {
			t.Errorf("%s: recorded %+v of %+v", options.Algorithm, got, record.Result.Counts)
		}
		var marked int
		for id := range trace.ID(record.Nodes()) {
			if record.OnSolution(id) && (!record.Deepens() || id >= slices.Max(record.Roots())) {
				marked++
			}
		}
		want, boards := record.Puzzle.Goal, len(record.Result.Moves)+1
		if options.Alternate == solver.ByNode {
			boards++ // both sides hold the meeting
		}
		if record.Result.Bidirectional() {
			want = record.Puzzle.Start.Path(record.Result.Moves)[record.Result.Meeting]
		}
		if last := record.Board(record.Current(record.Length())); marked != boards || last != want {
			t.Errorf("%s: %d nodes on the solution, ending on %v", options.Algorithm, marked, last)
		}
	}
}

func TestPastTheCapTheFirstPartIsKept(t *testing.T) {
	held := func() uint64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	before := held()
	record := tracetest.Record(t, tracetest.PastTheCap, solver.Options{Algorithm: solver.BidirectionalBFS})
	size := held() - before
	t.Logf("the record holds %.0f MB", float64(size)/1e6)
	last, closing := record.At(record.Expansions()).Counts, record.At(record.Length())
	if !record.Capped() || last.Expanded+last.Generated < trace.MaxEvents || size > trace.MaxBytes {
		t.Errorf("%+v in %d bytes", last, size)
	}
	if closing.Counts != record.Result.Counts || !strings.HasPrefix(closing.Sentence(), "The record holds the first") {
		t.Errorf("closes with %+v: %s", closing.Counts, closing.Sentence())
	}
}

func TestAStoppedSearchIsRecordedAsFarAsItWent(t *testing.T) {
	puzzle := tracetest.Record(t, tracetest.Hardest, solver.Options{}).Puzzle
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result, err := solver.Solve(ctx, puzzle, solver.Options{Observer: func(e solver.Event) {
		if e.Node > 1000 {
			cancel()
		}
	}})
	if err != nil {
		t.Fatal(err)
	}
	record, err := trace.Replay(t.Context(), puzzle, solver.Options{}, result)
	if err != nil || result.Status != solver.Stopped || record.At(record.Expansions()).Counts != result.Counts {
		t.Errorf("%+v, %v", result, err)
	}
}

func TestSentences(t *testing.T) {
	misplaced := tracetest.Record(t, tracetest.Nilsson, solver.Options{Algorithm: solver.AStar, Heuristic: solver.Misplaced})
	bibfs := tracetest.Record(t, tracetest.Nilsson, solver.Options{Algorithm: solver.BidirectionalBFS})
	bfs := tracetest.Record(t, tracetest.Nilsson, solver.Options{Algorithm: solver.BFS})
	ids := tracetest.Record(t, [2]string{"1 2 5/3 4 0/6 7 8", "first"}, solver.Options{Algorithm: solver.IterativeDeepening})
	weighted := tracetest.Record(t, tracetest.Nilsson, solver.Options{Algorithm: solver.AStar, Weight: 1.1})
	for got, want := range map[string]string{
		misplaced.At(0).Sentence():   "f = 0 + 4 = 4",
		misplaced.At(2).Sentence():   "its f = 1 + 3 = 4 is the lowest of all that wait. It keeps 3 children.",
		misplaced.At(3).Sentence():   "newest of the 2 with the lowest h, 3",
		misplaced.At(7).Sentence():   "takes the goal, at 5 moves",
		ids.At(1).Sentence():         "Round 2 begins at the start, with a limit of 1. 3 boards cut off. That ends the round.",
		ids.At(3).Sentence():         "1 board cut off. It backs up to depth 0, and tries down.",
		weighted.At(3).Sentence():    "f = 2 + 1.1·3 = 5.3",
		weighted.At(6).Sentence():    "does not promise",
		bfs.At(5).Sentence():         "Layer 1 is done",
		bibfs.At(1).Sentence():       "on a tie the start’s side goes",
		bibfs.At(2).Sentence():       "The goal’s side has the smaller frontier (1 against 3)",
		bibfs.At(10).Sentence():      "makes one that the other side holds",
		bibfs.At(11).WhyStopIsSafe(): "within 2 moves of the start and within 2 of the goal, so no path has 4 moves or fewer",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestJumpVisitsEachLayerBothWays(t *testing.T) {
	record := tracetest.Record(t, tracetest.Nilsson, solver.Options{Algorithm: solver.BidirectionalBFS})
	stops := []int{0, 1, 2, 3, 6, 10, 11}
	for i, next := range stops[1:] {
		if record.Jump(stops[i], 1) != next || record.Jump(next, -1) != stops[i] {
			t.Errorf("between %d and %d: on to %d, back to %d", stops[i], next, record.Jump(stops[i], 1), record.Jump(next, -1))
		}
	}
}
