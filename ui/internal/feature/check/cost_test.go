package check

import (
	"slices"
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/trace/tracetest"
)

var uniformCost = solver.Options{Algorithm: solver.UniformCost}

// longerIsCheaper takes 13 moves at the fewest, and 15 at the least cost.
const longerIsCheaper = "5 4 0/2 1 3"

func withTileCosts(t *testing.T, start string) model.Puzzle {
	puzzle := tracetest.Puzzle(t, [2]string{start, "last"})
	puzzle.Cost = model.TileCost
	return puzzle
}

func expansionsOf(t *testing.T, puzzle model.Puzzle, options solver.Options) (boards []model.Board) {
	record, err := trace.Replay(t.Context(), puzzle, options, solve(t, puzzle, options))
	if err != nil {
		t.Fatal(err)
	}
	for step := 1; step <= record.Expansions(); step++ {
		boards = append(boards, record.Board(record.Current(step)))
	}
	return boards
}

func TestThePublishedRunsWithTileCostsAreNamed(t *testing.T) {
	puzzle := withTileCosts(t, "2 3 6/1 0 7/4 8 5")
	for algorithm, count := range map[solver.Algorithm]int64{
		solver.UniformCost: 6068, solver.AStar: 64, solver.Greedy: 138,
	} {
		options, evidence := withOrder(solver.Options{Algorithm: algorithm}), Evidence{Counts: map[Kind]int64{Expanded: count}}
		r := check(t, puzzle, options, evidence)
		if r.Grade() == study.Wrong || !slices.ContainsFunc(r.Causes, func(c Cause) bool {
			return c.IsCorrect() && c.Options.Ties == solver.Oldest
		}) {
			t.Errorf("%s: %s %+v", algorithm, MatchVerdict(r, options), r.Causes)
		}
		options.Ties, options.Duplicates = solver.Oldest, solver.Closed
		if r := check(t, puzzle, options, evidence); r.Grade() != study.Correct {
			t.Errorf("%s: %s", algorithm, MatchVerdict(r, options))
		}
	}
}

func TestTheRangeIsThatOfTheLeastCosts(t *testing.T) {
	for _, cost := range []model.Cost{model.UnitCost, model.TileCost} {
		puzzle := withTileCosts(t, longerIsCheaper)
		puzzle.Cost = cost
		walk := model.NewWalk(puzzle.Start)
		least := walk.Cheapest(cost)
		bound := float64(least[slices.Index(walk.Boards, puzzle.Goal)])
		for h, options := range map[solver.Heuristic]solver.Options{solver.Zero: uniformCost, solver.Manhattan: aStar} {
			estimator, _ := solver.EstimatorFor(t.Context(), puzzle, h)
			var below, level int64
			for i, board := range walk.Boards {
				if f := float64(least[i]) + estimator.Estimate(board).H; f < bound {
					below++
				} else if f == bound && board != puzzle.Goal {
					level++
				}
			}
			r, err := study.ExpansionsOf(t.Context(), puzzle, options)
			if err != nil || r == nil || r.Fewest != max(below, 13) || r.Most != below+level || r.Shortest != 13 {
				t.Errorf("%v, %s: %+v, with %d below and %d level; %v", cost, h, r, below, level, err)
			}
		}
	}
}

func TestCorrectWorkWithTileCostsIsNeverBlamed(t *testing.T) {
	puzzle := withTileCosts(t, longerIsCheaper)
	for _, algorithm := range []solver.Algorithm{
		solver.UniformCost, solver.AStar, solver.Greedy, solver.BFS, solver.DFS, solver.BidirectionalBFS, solver.IDAStar,
	} {
		for _, rules := range []solver.Rules{{}, {Ties: solver.Oldest, Duplicates: solver.Closed}} {
			asked := withOrder(solver.Options{Algorithm: algorithm})
			used := withOrder(solver.Options{Rules: rules}).For(algorithm)
			result := solve(t, puzzle, used)
			counts := map[Kind]int64{Expanded: result.Expanded, Generated: result.Generated, Length: int64(len(result.Moves))}
			for _, evidence := range []Evidence{{Counts: counts}, {Trace: expansionsOf(t, puzzle, used)}} {
				if r := check(t, puzzle, asked, evidence); r.Grade() != study.Correct {
					t.Errorf("%s %v: %s", algorithm, rules, MatchVerdict(r, asked))
				}
			}
		}
	}
}

func TestWorkThatIgnoresTheCostsIsWrong(t *testing.T) {
	puzzle := withTileCosts(t, longerIsCheaper)
	unit := model.Puzzle{Start: puzzle.Start, Goal: puzzle.Goal}
	for _, options := range []solver.Options{withOrder(uniformCost), withOrder(aStar)} {
		r := check(t, puzzle, options, Evidence{Trace: expansionsOf(t, unit, options)})
		if got := MatchVerdict(r, options); r.Fault == nil || !strings.Contains(got, "A move costs its tile’s number.") {
			t.Errorf("%s: %s", options.Algorithm, got)
		}
		options.Ties, options.Duplicates = solver.Oldest, solver.Closed // which keeps the test quick
		for _, count := range []int64{20, 1 << 60} {
			r := check(t, puzzle, options, Evidence{Counts: map[Kind]int64{Expanded: count}})
			if r.Grade() != study.Wrong {
				t.Errorf("%s, %d: %s", options.Algorithm, count, MatchVerdict(r, options))
			}
		}
	}
}

func TestTheCountsOfASearchThatIgnoresTheCostsAreNamed(t *testing.T) {
	puzzle := withTileCosts(t, longerIsCheaper)
	for _, options := range []solver.Options{withOrder(uniformCost), withOrder(aStar)} {
		unit, err := solver.Solve(t.Context(), model.Puzzle{Start: puzzle.Start, Goal: puzzle.Goal}, options)
		if err != nil {
			t.Fatal(err)
		}
		counts := map[Kind]int64{Expanded: unit.Expanded, Generated: unit.Generated, Stored: unit.Stored}
		r := check(t, puzzle, options, Evidence{Counts: counts})
		if got := MatchVerdict(r, options); r.Grade() == study.Correct || !strings.Contains(got, "counted as 1") {
			t.Errorf("%s: %s", options.Algorithm, got)
		}
	}
}

func TestNoCorrectRulesAreTriedOnImpossibleCounts(t *testing.T) {
	puzzle, options := withTileCosts(t, longerIsCheaper), withOrder(uniformCost)
	want := 1 // the search that was asked about
	for _, s := range searchesLike(puzzle, options) {
		if !(Cause{Search: s}).IsCorrect() {
			want++
		}
	}
	r := check(t, puzzle, options, Evidence{Counts: map[Kind]int64{Expanded: 20, Generated: 999}})
	if r.Tried != want || len(r.Usual.Readings) != 2 {
		t.Errorf("tried %d searches, want %d; the usual one gives %v", r.Tried, want, r.Usual.Readings)
	}
}
