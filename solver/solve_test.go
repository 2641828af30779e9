package solver_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"slidewise/model"
	"slidewise/solver"
)

func Test3x3BoardsGetTheirTrueDistances(t *testing.T) {
	goal := model.BlankLast.Board(threeByThree)
	distances := trueDistances(goal)
	puzzles := make([]model.Puzzle, 362880)
	for rank := range puzzles {
		start, err := model.Unrank(threeByThree, uint64(rank))
		if err != nil {
			t.Fatal(err)
		}
		puzzles[rank] = model.Puzzle{Start: start, Goal: goal}
	}
	for _, algorithm := range append(core, solver.Auto) {
		t.Run(string(algorithm), func(t *testing.T) {
			t.Parallel()
			puzzles, answered := puzzles, 0
			if algorithm != solver.Auto { // which reads them all from one table; the others would take minutes
				puzzles = everySeventh(puzzles)
			}
			for result, err := range solver.SolveAll(t.Context(), puzzles, solver.Options{Algorithm: algorithm}) {
				p := puzzles[answered]
				if distance, solvable := distances[p.Start]; solvable {
					mustReach(t, p, result, distance)
				} else if err != nil || result.Status != solver.Unsolvable || result.Counts != (solver.Counts{}) {
					t.Fatalf("%v: %+v, %v", p.Start, result, err)
				}
				answered++
			}
			if answered != len(puzzles) {
				t.Errorf("%d answers", answered)
			}
		})
	}
}

func everySeventh(puzzles []model.Puzzle) (some []model.Puzzle) {
	for i := 0; i < len(puzzles); i += 7 {
		some = append(some, puzzles[i])
	}
	return some
}

// Each kind of store is met here: ranked, packed and wide.
func TestAlgorithmsAgreeOnAnySizeAndGoal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := model.Size{Rows: rapid.IntRange(2, 10).Draw(t, "rows"), Cols: rapid.IntRange(2, 10).Draw(t, "cols")}
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "source"), 0))
		goal := model.Random(model.BlankLast.Board(size), rng)
		p := model.Puzzle{Start: model.Scramble(goal, rapid.IntRange(1, 17).Draw(t, "walk"), rng), Goal: goal}
		blind := solve(t, p, solver.Options{Algorithm: solver.BidirectionalBFS})
		mustReach(t, p, blind, len(blind.Moves))
		for _, h := range available(size) {
			for _, algorithm := range []solver.Algorithm{solver.AStar, solver.IDAStar} {
				if h.Admissible() && h != solver.Zero {
					mustReach(t, p, solve(t, p, solver.Options{Algorithm: algorithm, Heuristic: h}), len(blind.Moves))
				}
			}
		}
		order := solver.Order(rapid.SampledFrom(solver.OrderRule.Values()).Draw(t, "order"))
		for _, options := range []solver.Options{
			{Algorithm: solver.BidirectionalBFS, Rules: solver.Rules{Order: order, Alternate: solver.ByNode}},
			{Algorithm: solver.AStar, Weight: 0.9, Rules: solver.Rules{Order: order, Ties: solver.Oldest, Duplicates: solver.TreeSearch}},
		} {
			mustReach(t, p, solve(t, p, options), len(blind.Moves))
		}
	})
}

func TestCounts(t *testing.T) {
	astar, bibfs := solver.Options{Algorithm: solver.AStar}, solver.Options{Algorithm: solver.BidirectionalBFS}
	misplaced, bfs := solver.Options{Algorithm: solver.AStar, Heuristic: solver.Misplaced}, solver.Options{Algorithm: solver.BFS}
	for _, c := range []struct {
		board, goal string
		options     solver.Options
		length      int
		want        []int64 // expanded, generated, and where known the peak frontier and stored
	}{
		{"1 2 3/4 5 6/7 8 0", "last", astar, 0, []int64{0, 0, 1, 1}},
		{"1 2 3/4 5 6/7 8 0", "last", bibfs, 0, []int64{0, 0, 2, 1}},
		{"1 2 3/4 5 6/7 0 8", "last", bibfs, 1, []int64{1, 3, 3, 4}},
		{"1 2 3/7 0 8/5 6 4", "last", astar, 10, []int64{18, 36, 17, 35}},
		{"2 3 4/1 5 0/7 6 8", "last", bibfs, 19, []int64{621, 1087}},
		{hardest, "last", astar, 31, []int64{6728, 10981, 3273, 10001}},
		{hardest, "last", bibfs, 31, []int64{10021, 17306}},
		{"2 8 3/1 6 4/7 0 5", "spiral", astar, 5, []int64{5, 11, 7, 12}},
		{"2 8 3/1 6 4/7 0 5", "spiral", misplaced, 5, []int64{6, 13, 8, 14}},
		{hardest, "last", misplaced, 31, []int64{121528, 205226, 25661, 144706}},
		{hardest, "last", bfs, 31, []int64{181439, 302400}},
		{"6 1 8/4 0 2/7 3 5", "first", bfs, 20, []int64{54094, 91729}},
		{"4 6/2 5/0 1/7 3", "last", astar, 18, []int64{76, 114, 35, 111}},
		{hardest, "last", solver.Options{Algorithm: solver.AStar, Heuristic: solver.LinearConflict}, 31, []int64{3827, 6250, 1976, 5803}},
		{hardest, "last", solver.Options{Algorithm: solver.AStar, Rules: solver.Rules{Ties: solver.Oldest}}, 31, []int64{20290, 33282, 8665, 28951}},
		{hardest, "last", solver.Options{Algorithm: solver.AStar, Rules: solver.Rules{Ties: solver.Newest}}, 31, []int64{7666, 12484, 3704, 11370}},
		{hardest, "last", solver.Options{Algorithm: solver.BidirectionalBFS, Rules: solver.Rules{Alternate: solver.ByNode}}, 31, []int64{12452, 21613}},
		{hardest, "last", solver.Options{Algorithm: solver.IDAStar}, 31, []int64{17818, 28730, 32, 32}},
		{sample, "last", solver.Options{Algorithm: solver.AStar, Heuristic: solver.Zero}, 19, []int64{40321, 67175, 15011, 55222}},
		{sample, "last", solver.Options{Algorithm: solver.AStar, Rules: solver.Rules{Duplicates: solver.TreeSearch}}, 19, []int64{433, 736, 304, 737}},
		{sample, "last", solver.Options{Algorithm: solver.BidirectionalBFS, Rules: solver.Rules{Order: "lrud"}}, 19, []int64{600, 1044}},
		{sample, "last", solver.Options{Algorithm: solver.IterativeDeepening}, 19, []int64{124696, 214859, 20, 20}},
		{sample, "last", solver.Options{Algorithm: solver.BFS, Rules: solver.Rules{GoalTest: solver.OnGenerate}}, 19, []int64{21971, 37115}},
		{"6 1 8/4 0 2/7 3 5", "first", solver.Options{Algorithm: solver.DFS}, 46142, []int64{51015, 90316}},
		{gentle, "last", astar, 28, []int64{332, 709, 373, 705}},
		{gentle, "last", bibfs, 28, []int64{66803, 141311}},
	} {
		p := puzzle(t, c.board, c.goal)
		result := solve(t, p, c.options)
		mustReach(t, p, result, c.length)
		got := []int64{result.Expanded, result.Generated, result.PeakFrontier, result.Stored}[:len(c.want)]
		if fmt.Sprint(got) != fmt.Sprint(c.want) || result.Optimal != (c.options.Algorithm != solver.DFS) {
			t.Errorf("%s by %s: %v, want %v; optimal %t", c.board, c.options.Algorithm, got, c.want, result.Optimal)
		}
	}
}

func TestTreesAddUpAndMeetOnThePath(t *testing.T) {
	result := solve(t, puzzle(t, hardest, "last"), solver.Options{Algorithm: solver.BidirectionalBFS})
	start, goal := result.Trees[solver.FromStart], result.Trees[solver.FromGoal]
	if start.Expanded+goal.Expanded != result.Expanded || start.Generated+goal.Generated != result.Generated || start.Stored+goal.Stored != result.Stored {
		t.Errorf("%+v and %+v do not make %+v", start, goal, result.Counts)
	}
	if got := fmt.Sprint(goal.Layers[:7]); got != "[1 2 4 8 16 20 39]" {
		t.Errorf("the goal's layers are %s", got)
	}
	if result.Meeting != len(start.Layers)-1 || 31-result.Meeting != len(goal.Layers)-1 {
		t.Errorf("met at %d, with %d and %d layers", result.Meeting, len(start.Layers), len(goal.Layers))
	}
}

func TestLimitsStopWithTheirCause(t *testing.T) {
	p := puzzle(t, eightyMoves, "first")
	frugal := []solver.Algorithm{solver.IterativeDeepening, solver.IDAStar}
	for _, algorithm := range slices.Concat(core, frugal, []solver.Algorithm{solver.BFS, solver.DFS}) {
		ctx, cancel := context.WithCancel(t.Context())
		cancelMidway := func(e solver.Event) {
			if e.Node > 5000 {
				cancel()
			}
		}
		for _, c := range []struct {
			cause   solver.Cause
			options solver.Options
		}{
			{solver.MemoryLimit, solver.Options{MaxMemory: 4 << 20}},
			{solver.TimeLimit, solver.Options{Timeout: time.Millisecond}},
			{solver.NodeLimit, solver.Options{MaxExpanded: 1000}},
			{solver.Cancelled, solver.Options{Observer: cancelMidway}},
		} {
			if c.cause == solver.MemoryLimit && slices.Contains(frugal, algorithm) {
				continue
			}
			c.options.Algorithm, c.options.Progress = algorithm, new(solver.Progress)
			result, err := solver.Solve(ctx, p, c.options)
			if err != nil || result.Status != solver.Stopped || result.Cause != c.cause || result.Moves != nil || result.Optimal {
				t.Errorf("%s, want %s: %+v, %v", algorithm, c.cause, result, err)
			}
			if seen := c.options.Progress.Counts(); seen != result.Counts {
				t.Errorf("%s: progress ended at %+v, the search at %+v", algorithm, seen, result.Counts)
			}
		}
		cancel()
	}
}

func TestBadRequestsAreErrors(t *testing.T) {
	good := puzzle(t, hardest, "last")
	for name, c := range map[string]struct {
		puzzle  model.Puzzle
		options solver.Options
	}{
		"no boards":         {},
		"two sizes":         {puzzle: model.Puzzle{Start: good.Start, Goal: puzzle(t, gentle, "last").Goal}},
		"unknown algorithm": {good, solver.Options{Algorithm: "luck"}},
		"unknown heuristic": {good, solver.Options{Algorithm: solver.AStar, Heuristic: "hunch"}},
		"unused heuristic":  {good, solver.Options{Algorithm: solver.BidirectionalBFS, Heuristic: solver.Manhattan}},
		"unused rule":       {good, solver.Options{Algorithm: solver.BFS, Rules: solver.Rules{Ties: solver.Oldest}}},
		"bad order":         {good, solver.Options{Algorithm: solver.BFS, Rules: solver.Rules{Order: "uudd"}}},
		"unused weight":     {good, solver.Options{Algorithm: solver.Greedy, Weight: 2}},
		"fine weight":       {good, solver.Options{Algorithm: solver.AStar, Weight: 1.00001}},
		"negative time":     {good, solver.Options{Timeout: -1}},
	} {
		if _, err := solver.Solve(t.Context(), c.puzzle, c.options); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestEstimateGivesEachTilesShare(t *testing.T) {
	p := puzzle(t, "2 8 3/1 6 4/7 0 5", "spiral")
	estimator, err := solver.NewEstimator(t.Context(), p.Goal, solver.Manhattan)
	if err != nil {
		t.Fatal(err)
	}
	estimate := estimator.Estimate(p.Start)
	if got := fmt.Sprint(estimate.H, estimate.Shares); got != "5 [1 2 0 1 1 0 0 0 0]" {
		t.Errorf("got %s", got)
	}
}

func TestObserverHearsEveryStepAndChangesNothing(t *testing.T) {
	p := puzzle(t, sample, "last")
	for _, algorithm := range solver.Algorithms() {
		heard := map[solver.EventKind]int64{}
		var twins int64 // nodes for boards that the other side has stored
		plain := solve(t, p, solver.Options{Algorithm: algorithm})
		observed := solve(t, p, solver.Options{Algorithm: algorithm, Observer: func(e solver.Event) {
			heard[e.Kind]++
			if e.Kind == solver.Kept && e.Other >= 0 {
				twins++
			}
		}})
		if observed.Counts != plain.Counts || !slices.Equal(observed.Moves, plain.Moves) {
			t.Errorf("%s: observing changed the search", algorithm)
		}
		children := heard[solver.Kept] + heard[solver.Replaced] + heard[solver.Dropped] + heard[solver.Met] + heard[solver.CutOff]
		frontier := algorithm.Traits().Frontier
		keepsAll := frontier == solver.QueueFrontier || frontier == solver.StackFrontier || frontier == solver.PriorityFrontier
		if heard[solver.Expanded] != plain.Expanded || children != plain.Generated ||
			keepsAll && heard[solver.RootAdded]+heard[solver.Kept]-twins != plain.Stored ||
			(heard[solver.Met]+heard[solver.Reached] == 1) != (plain.Status == solver.Solved) {
			t.Errorf("%s: heard %v for %+v", algorithm, heard, plain.Counts)
		}
	}
}

func TestOnlyAGuaranteeIsCalledShortest(t *testing.T) {
	p := puzzle(t, hardest, "last")
	for _, options := range []solver.Options{
		{Algorithm: solver.Greedy}, {Algorithm: solver.AStar, Weight: 2.5},
		{Algorithm: solver.AStar, Heuristic: solver.ManhattanWithBlank}, {Algorithm: solver.IDAStar, Heuristic: solver.PairwiseConflict},
	} {
		result := solve(t, p, options)
		mustReach(t, p, result, len(result.Moves))
		if result.Optimal {
			t.Errorf("%+v is called shortest", options)
		}
	}
}

// Any weight but 1 goes through the heap, even one that changes no order.
func TestBothQueuesKeepTheSameOrder(t *testing.T) {
	p := puzzle(t, hardest, "last")
	for _, ties := range solver.TiesRule.Values() {
		options := solver.Options{Algorithm: solver.AStar, Heuristic: solver.Zero, Rules: solver.Rules{Ties: solver.Ties(ties)}}
		plain := solve(t, p, options)
		options.Weight = 2
		if solve(t, p, options).Counts != plain.Counts {
			t.Errorf("a weight on h = 0 changed the search under %s", ties)
		}
	}
	if got := solve(t, p, solver.Options{Algorithm: solver.AStar, Weight: 1.001}).Expanded; got != 6728 {
		t.Errorf("%d expanded", got)
	}
}

func TestSolveEachGivesWhatSolveGivesWhenMemoryIsShared(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	request := solver.Request{Puzzle: puzzle(t, gentle, "last"), Options: solver.Options{Algorithm: solver.BidirectionalBFS, MaxMemory: 8 << 20}}
	var got []int
	err := solver.SolveEach(t.Context(), slices.Repeat([]solver.Request{request}, 4), func(index int, result solver.Result) bool {
		mustReach(t, request.Puzzle, result, 28)
		got = append(got, index)
		return true
	})
	slices.Sort(got)
	if err != nil || !slices.Equal(got, []int{0, 1, 2, 3}) {
		t.Errorf("%v, %v", got, err)
	}
}
