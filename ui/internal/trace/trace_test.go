package trace_test

import (
	"cmp"
	"context"
	"maps"
	"runtime"
	"slices"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/trace/tracetest"
)

// The real frontier is kept here from the live solver's events, with no use of the record.
func TestEveryFrameHoldsTheRealFrontierInTheOrderTaken(t *testing.T) {
	for _, options := range tracetest.Methods() {
		puzzle := [2]string{"1 2 3/7 0 8/5 6 4", "last"}
		if options.Algorithm.Traits().Replaces && options.Algorithm.Informed() && options.Heuristic != solver.Misplaced {
			puzzle = tracetest.Sample // long enough for nodes to be replaced
		}
		if options.Algorithm.Traits().Frontier == solver.StackFrontier {
			puzzle[0] = "4 1 2/5 0 3"
		}
		record := tracetest.Record(t, puzzle, options)
		if record.PathOnly() {
			continue // it has no frontier
		}
		waiting, step, peak := map[trace.ID]bool{}, 0, 0
		options.Observer = func(e solver.Event) {
			switch e.Kind {
			case solver.RootAdded, solver.Kept:
				waiting[e.Node] = true
			case solver.Replaced:
				delete(waiting, e.Other)
				waiting[e.Node] = true
			case solver.Expanded, solver.Reached:
				frame := record.At(step)
				peak = max(peak, len(waiting))
				if !slices.Equal(slices.Sorted(slices.Values(frame.Frontier)), slices.Sorted(maps.Keys(waiting))) || frame.Counts.PeakFrontier != int64(peak) {
					t.Fatalf("%s, step %d: frontier %v with peak %d, want %v", options.Algorithm, step, frame.Frontier, frame.Counts.PeakFrontier, waiting)
				}
				if e.Kind == solver.Reached && (options.GoalTest == solver.OnGenerate || record.StopsAtBound()) {
					return
				}
				byPriority := func(a, b trace.ID) int { return cmp.Compare(record.Node(a).Priority, record.Node(b).Priority) }
				if record.Traits.Frontier == solver.PriorityFrontier && !slices.IsSortedFunc(frame.Frontier, byPriority) {
					t.Fatalf("%s, step %d: %v is not in order of priority", options.Algorithm, step, frame.Frontier)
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
		if traits := options.Algorithm.Traits(); (traits.Rounds || traits.Family == solver.RecursiveFamily) && (!options.Algorithm.Informed() || options.Heuristic != "") {
			puzzle = tracetest.Sample // they would pass the cap
		}
		record := tracetest.Record(t, puzzle, options)
		if got := record.At(record.Expansions()).Counts; got != record.Result.Counts || record.Capped() {
			t.Errorf("%s: recorded %+v of %+v", options.Algorithm, got, record.Result.Counts)
		}
		if record.Result.GaveUp() {
			continue
		}
		marked, closing := 0, record.At(record.Length())
		for id := range trace.ID(record.Nodes()) {
			if record.OnSolution(id) && closing.State(id) != trace.Forgotten && (!record.Traits.Rounds || id >= slices.Max(record.Roots())) {
				marked++
			}
		}
		want, boards := record.Puzzle.Goal, len(record.Result.Moves)+1
		if options.Alternate == solver.ByNode || record.StopsAtBound() {
			boards++ // both sides hold the meeting
		}
		if record.TwoSided() {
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
	if !record.Capped() || last.Expanded+last.Generated < trace.MaxEvents || size > 100_000_000 {
		t.Errorf("%+v in %d bytes", last, size)
	}
	if closing.Counts != record.Result.Counts || closing.Goal() != trace.None {
		t.Errorf("closes with %+v on node %d", closing.Counts, closing.Goal())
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

func TestJumpVisitsEachLayerBothWays(t *testing.T) {
	record := tracetest.Record(t, tracetest.Nilsson, solver.Options{Algorithm: solver.BidirectionalBFS})
	stops := []int{0, 1, 2, 3, 6, 10, 11}
	for i, next := range stops[1:] {
		if record.Jump(stops[i], 1) != next || record.Jump(next, -1) != stops[i] {
			t.Errorf("between %d and %d: on to %d, back to %d", stops[i], next, record.Jump(stops[i], 1), record.Jump(next, -1))
		}
	}
}
