package check

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/trace/tracetest"
)

var (
	aStar    = solver.Options{Algorithm: solver.AStar}
	textbook = [2]string{"7 2 4/5 0 6/8 3 1", "first"}
	small    = [2]string{"2 3 4/1 5 0/7 6 8", "last"}
)

func check(t testing.TB, puzzle model.Puzzle, options solver.Options, evidence Evidence) Report {
	t.Helper()
	report, err := Match(t.Context(), puzzle, options, evidence, func(Report) {})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func solve(t *testing.T, puzzle model.Puzzle, options solver.Options) solver.Result {
	t.Helper()
	result, err := solver.Solve(t.Context(), puzzle, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// withOrder keeps a test quick, since each order left open is another search.
func withOrder(options solver.Options) solver.Options {
	options.Order = "udlr"
	return options
}

func TestABareCountGetsItsSimplestCause(t *testing.T) {
	for count, want := range map[int64]string{
		20290: "expanded [{ false false  ties oldest}]",
		6729:  "expanded+goal []",
		17708: "generated+undo []",
	} {
		best := check(t, tracetest.Puzzle(t, tracetest.Hardest), withOrder(aStar), Evidence{Counts: map[Kind]int64{Unknown: count}}).Causes[0]
		if got := fmt.Sprintf("%s %v", best.Readings[0].Convention, best.Changes); got != want {
			t.Errorf("%d: %s", count, got)
		}
	}
}

func TestANearMissIsNoCause(t *testing.T) {
	r := check(t, tracetest.Puzzle(t, tracetest.Hardest), withOrder(solver.Options{Algorithm: solver.BidirectionalBFS}), Evidence{Counts: map[Kind]int64{Unknown: 12440}})
	if len(r.Causes) > 0 || r.Tried != 2 {
		t.Errorf("%+v", r)
	}
}

func TestTheEndOfTheRangeIsATieBreakAndNoMistake(t *testing.T) {
	r := check(t, tracetest.Puzzle(t, textbook), withOrder(aStar), Evidence{Counts: map[Kind]int64{Expanded: 4085}})
	if *r.Range != (study.Expansions{Fewest: 1451, Most: 4085, FewestEarly: 1451, Shortest: 26}) || r.Causes[0].Mistake() || r.Causes[0].Options.Ties != solver.LowG {
		t.Errorf("%+v, %+v", r.Range, r.Causes[0])
	}
}

func TestEveryCorrectSearchIsInItsRange(t *testing.T) {
	rng, goal := rand.New(rand.NewPCG(1, 2)), model.BlankLast.Board(model.Size{Rows: 2, Cols: 3})
	for range 10 {
		puzzle := model.Puzzle{Start: model.Random(goal, rng), Goal: goal}
		for _, options := range []solver.Options{aStar, {Algorithm: solver.AStar, Heuristic: solver.Euclidean}, {Algorithm: solver.BFS}} {
			r, _ := study.ExpansionsOf(t.Context(), puzzle, options)
			for _, s := range searchesLike(puzzle, withOrder(options)) {
				if s.Mistake() || s.OtherGoal() != "" || s.Options.Duplicates != "" {
					continue
				}
				if expanded := solve(t, puzzle, s.Options).Expanded; expanded < r.FewestEarly || expanded > r.Most {
					t.Fatalf("%v, %v: %d is outside %+v", puzzle, s.Changes, expanded, r)
				}
			}
		}
	}
}

func TestTwoCountsGiveAwayTheRulesAndTheGoal(t *testing.T) {
	puzzle := tracetest.Puzzle(t, textbook)
	result := solve(t, puzzle, solver.Options{Algorithm: solver.AStar, Rules: solver.Rules{Ties: solver.JavaHeap}})
	puzzle.Goal = model.BlankLast.Board(puzzle.Goal.Size())
	best := check(t, puzzle, withOrder(aStar), Evidence{Counts: map[Kind]int64{Expanded: result.Expanded + 1, Peak: result.PeakFrontier}}).Causes[0]
	if !best.Likely || best.OtherGoal() != model.BlankFirst || best.Options.Ties != solver.JavaHeap || best.Readings[0].Convention != "expanded+goal" {
		t.Errorf("%+v", best)
	}
}

func TestABareCountHasNoLikelyCause(t *testing.T) {
	puzzle := tracetest.Puzzle(t, [2]string{"1 6 2/4 3 8/7 0 5", "last"})
	for count := int64(20); count < 40; count++ {
		for _, counts := range []map[Kind]int64{{Expanded: count}, {Expanded: count, Length: 9}} {
			if r := check(t, puzzle, withOrder(aStar), Evidence{Counts: counts}); len(r.Causes) > 0 && r.Causes[0].Likely {
				t.Errorf("%v: %+v", counts, r.Causes[0])
			}
		}
	}
}

func TestNoCorrectSearchHasWrongCounts(t *testing.T) {
	puzzle := tracetest.Puzzle(t, [2]string{"1 6 2/4 3 8/7 0 5", "last"})
	for _, algorithm := range []solver.Algorithm{solver.AStar, solver.BFS, solver.Greedy, solver.IDAStar, solver.BidirectionalBFS} {
		options := withOrder(solver.Options{Algorithm: algorithm})
		for _, s := range searchesLike(puzzle, options) {
			if s.Mistake() || s.OtherGoal() != "" || s.rarity > 3 || algorithm == solver.Greedy && s.Options.Duplicates.Tree() {
				continue
			}
			result := solve(t, puzzle, s.Options)
			counts := map[Kind]int64{Expanded: result.Expanded, Generated: result.Generated, Length: int64(len(result.Moves))}
			if grade := check(t, puzzle, options, Evidence{Counts: counts}).Grade(); grade == study.Wrong {
				t.Errorf("%s, %v: %v is called wrong", algorithm, s.Changes, counts)
			}
		}
	}
}

func traceOf(t *testing.T, puzzle model.Puzzle, options solver.Options, length int) []model.Board {
	t.Helper()
	var trace []model.Board
	f := follower{puzzle: puzzle, trace: make([]model.Board, length)}
	options.Observer = func(e solver.Event) {
		if e.Kind == solver.Expanded && len(trace) < length {
			trace = append(trace, f.boards[e.Node])
		}
		f.observe(e)
	}
	options.MaxExpanded = int64(length)
	solve(t, puzzle, options)
	return trace
}

func TestNoHarmlessRuleIsCalledAFault(t *testing.T) {
	puzzle := tracetest.Puzzle(t, small)
	for _, algorithm := range solver.Algorithms() {
		if algorithm == solver.Auto {
			continue
		}
		options := withOrder(solver.Options{DepthLimit: 8}).For(algorithm)
		for _, s := range searchesLike(puzzle, options) {
			if s.Mistake() || s.OtherGoal() != "" {
				continue
			}
			if fault, _, err := referee(t.Context(), puzzle, options, traceOf(t, puzzle, s.Options, 100)); fault != nil || err != nil {
				t.Errorf("%s, %v: %+v, %v", algorithm, s.Changes, fault, err)
			}
		}
	}
}

func TestATraceGivesAwayItsRulesOrItsFault(t *testing.T) {
	puzzle, options := tracetest.Puzzle(t, textbook), withOrder(aStar)
	trace := traceOf(t, puzzle, solver.Options{Algorithm: solver.AStar, Rules: solver.Rules{Ties: solver.Oldest}}, 100)
	r := check(t, puzzle, options, Evidence{Trace: trace})
	if !r.Causes[0].Likely || r.Fault != nil || !slices.Equal(r.Fits[solver.TiesRule], []string{"oldest"}) {
		t.Errorf("%+v", r)
	}
	opening := trace[:6:6]
	for kind, board := range map[FaultKind]model.Board{NotGenerated: trace[90], Repeated: trace[0]} {
		r := check(t, puzzle, options, Evidence{Trace: append(opening, board)})
		if len(r.Causes) > 0 && kind == NotGenerated || r.Fault == nil || r.Fault.Kind != kind || r.Fault.Step != 7 || r.Usual.Agrees != 6 {
			t.Errorf("%d: %+v", kind, r.Fault)
		}
	}
	greedy := traceOf(t, puzzle, solver.Options{Algorithm: solver.Greedy}, 30)
	if f := check(t, puzzle, options, Evidence{Trace: greedy}).Fault; f == nil || f.Kind != NotLowest || f.Took.Priority <= f.Waited.Priority {
		t.Errorf("%+v", f)
	}
}

func TestLimitsAndCancelling(t *testing.T) {
	puzzle, evidence := tracetest.Puzzle(t, tracetest.Hardest), Evidence{Counts: map[Kind]int64{Expanded: 1e9}}
	if r := check(t, puzzle, solver.Options{Algorithm: solver.AStar, Timeout: time.Nanosecond}, evidence); r.CutShort == 0 || r.Stopped != solver.TimeLimit {
		t.Errorf("%+v", r)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Match(ctx, puzzle, aStar, evidence, func(Report) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

// BenchmarkFirstReport times the range and the first batch of searches.
func BenchmarkFirstReport(b *testing.B) {
	hardest := tracetest.Puzzle(b, tracetest.Hardest)
	for heuristic, count := range map[solver.Heuristic]int64{solver.Manhattan: 20290, solver.Misplaced: 121529} {
		b.Run(string(heuristic), func(b *testing.B) {
			for b.Loop() {
				ctx, cancel := context.WithCancel(b.Context())
				r, _ := Match(ctx, hardest, solver.Options{Algorithm: solver.AStar, Heuristic: heuristic}, Evidence{Counts: map[Kind]int64{Expanded: count}}, func(r Report) {
					if r.Tried > 0 {
						cancel()
					}
				})
				cancel()
				if r.Range == nil {
					b.Fatal("no range")
				}
			}
		})
	}
}
