package trace_test

import (
	"slices"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/trace/tracetest"
	"slidewise/ui/internal/words"
)

// The real frontier is kept from the live solver's events, and then put in the order in which its nodes did leave.
func TestEveryRuleShowsTheRealFrontierInTheOrderInWhichItLeaves(t *testing.T) {
	p, seen := tracetest.Puzzle(t, [2]string{"0 5 4/3 2 1", "last"}), map[string]bool{}
	for _, algorithm := range []solver.Algorithm{solver.AStar, solver.Greedy, solver.BFS, solver.DFS} {
		for _, duplicates := range algorithm.Values(solver.DuplicatesRule) {
			for _, ties := range append(algorithm.Values(solver.TiesRule), "") {
				options := solver.Options{Algorithm: algorithm, MaxExpanded: 256, Rules: solver.Rules{Ties: solver.Ties(ties), Duplicates: solver.Duplicates(duplicates)}}
				var waiting []trace.ID
				var frontiers [][]trace.ID
				left, skipping := map[trace.ID]int{}, false
				live := options
				live.Observer = func(e solver.Event) {
					switch e.Kind {
					case solver.RootAdded, solver.Kept:
						waiting = append(waiting, e.Node)
					case solver.Replaced:
						waiting = append(slices.DeleteFunc(waiting, func(id trace.ID) bool { return id == e.Other }), e.Node)
					case solver.Expanded, solver.Reached, solver.Skipped:
						if !skipping {
							frontiers = append(frontiers, slices.Clone(waiting))
						}
						skipping, left[e.Node] = e.Kind == solver.Skipped, len(left)+1
						waiting = slices.DeleteFunc(waiting, func(id trace.ID) bool { return id == e.Node })
					}
				}
				result, err := solver.Solve(t.Context(), p, live)
				if err != nil {
					t.Fatal(err)
				}
				record, err := trace.Replay(t.Context(), p, options, result)
				if err != nil || record.At(record.Expansions()).Counts != result.Counts {
					t.Fatalf("%s with %+v: %v, or the counts differ", algorithm, options.Rules, err)
				}
				for step, want := range frontiers {
					frame := record.At(step)
					leaving := slices.DeleteFunc(slices.Clone(frame.Frontier), func(id trace.ID) bool { return left[id] == 0 })
					if !slices.Equal(slices.Sorted(slices.Values(frame.Frontier)), want) || !slices.IsSortedFunc(leaving, func(a, b trace.ID) int { return left[a] - left[b] }) {
						t.Fatalf("%s with %+v, step %d: %v, want %v in the order of leaving", algorithm, options.Rules, step, frame.Frontier, want)
					}
					for _, id := range frame.Frontier {
						if frame.WillBeSkipped(id) && record.Order(id) > 0 {
							t.Fatalf("%s with %+v: node %d was to be skipped, but is expanded", algorithm, options.Rules, id)
						}
					}
					if earlier := frame.Repeats(frame.CurrentNode()); earlier > 0 && record.Board(record.Current(earlier)) != record.Board(frame.CurrentNode()) {
						t.Fatalf("%s with %+v: step %d does not repeat %d", algorithm, options.Rules, step, earlier)
					}
					seen["skip"] = seen["skip"] || frame.Skips() > 0
					seen["repeat"] = seen["repeat"] || frame.Repeats(frame.CurrentNode()) > 0
				}
			}
		}
	}
	if !seen["skip"] || !seen["repeat"] {
		t.Errorf("the board is too easy: %v", seen)
	}
}

func TestIterativeDeepeningDropsAChildAtTheStepThatMakesIt(t *testing.T) {
	record := tracetest.Record(t, [2]string{"0 5 4/3 2 1", "last"}, solver.Options{Algorithm: solver.IterativeDeepening, Rules: solver.Rules{Duplicates: solver.OnPath}})
	for step := record.Expansions(); step > 0; step-- {
		frame := record.At(step)
		for _, child := range frame.PathDrops() {
			board, _ := record.Board(child.Parent).Move(child.Move)
			if _, holder := words.WhyDropped(frame, child); !slices.Contains(record.Path(child.Parent), child.Other) || record.Board(child.Other) != board ||
				!frame.DropsNow(child) || record.At(step-1).DropsNow(child) || holder != "on its path as #"+words.Number(record.Order(child.Other)) {
				t.Errorf("step %d: %+v, %s", step, child, holder)
			}
		}
		if len(frame.PathDrops()) > 0 {
			return
		}
	}
	t.Error("nothing was dropped")
}
