package solver_test

import (
	"context"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"slidewise/model"
	"slidewise/solver"
)

const inconsistent = "blank.row == 1 ? manhattan : 0"

func TestAProvedFormulaIsShortestWhereThatFollows(t *testing.T) {
	p := puzzle(t, "4 1 2/5 0 3", "last")
	closed := solver.Options{Algorithm: solver.AStar, Rules: solver.Rules{Duplicates: solver.Closed}}
	for _, c := range []struct {
		text    string
		options solver.Options
		want    bool
	}{
		{"sum(tiles, .dx + .dy)", solver.Options{Algorithm: solver.AStar}, true},
		{"euclidean", closed, true},
		{inconsistent, solver.Options{Algorithm: solver.AStar}, true},
		{inconsistent, solver.Options{Algorithm: solver.IDAStar}, true},
		{inconsistent, solver.Options{Algorithm: solver.RBFS}, true},
		{inconsistent, closed, false},
		{"manhattan + 0.001", solver.Options{Algorithm: solver.AStar}, false},
		{"manhattan > 10 ? 99 : manhattan", solver.Options{Algorithm: solver.AStar}, false},
		{"manhattan > 10 ? -1 : manhattan", solver.Options{Algorithm: solver.AStar}, false},
		{"manhattan", solver.Options{Algorithm: solver.AStar, Weight: 1.5}, false},
		{"manhattan", solver.Options{Algorithm: solver.AStar, Rules: solver.Rules{Duplicates: solver.FirstSeen}}, false},
		{"manhattan", solver.Options{Algorithm: solver.Greedy}, false},
		{"manhattan", solver.Options{Algorithm: solver.BidirectionalAStar}, false},
	} {
		c.options.Heuristic = solver.Formula(c.text)
		if got := solve(t, p, c.options); got.Optimal != c.want || c.want && got.LowerBound != 5 {
			t.Errorf("%+v: %+v", c.options, got)
		}
	}
	options := solver.Options{Algorithm: solver.AStar, Heuristic: solver.Formula("manhattan")}
	if !solve(t, puzzle(t, sample, "last"), options).Optimal {
		t.Error("nine cells are not proved")
	}
	if solve(t, puzzle(t, "1 2 3 4 5/6 7 8 0 9", "last"), options).Optimal {
		t.Error("ten cells are proved")
	}
}

func TestNoAnswerOfAFormulaIsFalselyShortest(t *testing.T) {
	goal := model.BlankLast.Board(model.Size{Rows: 2, Cols: 3})
	methods := []solver.Options{{Algorithm: solver.IDAStar}, {Algorithm: solver.RBFS}, {Algorithm: solver.BidirectionalAStar}}
	for _, rule := range solver.AStar.Values(solver.DuplicatesRule) {
		methods = append(methods, solver.Options{Algorithm: solver.AStar, Rules: solver.Rules{Duplicates: solver.Duplicates(rule)}})
	}
	distances := trueDistances(goal)
	for _, text := range []string{inconsistent, "tiles[0].col == 1 ? pdb : euclidean / 3", "manhattan * 2"} {
		for _, options := range methods {
			options.Heuristic, options.MaxExpanded = solver.Formula(text), 1000
			for start, distance := range distances {
				if got := solve(t, model.Puzzle{Start: start, Goal: goal}, options); got.Optimal && len(got.Moves) != distance {
					t.Fatalf("%v by %+v: %d moves are called shortest, but %d do", start, options, len(got.Moves), distance)
				}
			}
		}
	}
}

func TestAProofThatIsCutShortIsMadeAgain(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p, options := puzzle(t, "4 1 2/5 0 3", "last"), solver.Options{Algorithm: solver.AStar}
	options.Heuristic = solver.Formula(fmt.Sprintf("manhattan /* %p */", t)) // which no earlier run has proved
	options.Observer = func(e solver.Event) {
		if e.Kind == solver.Reached {
			cancel()
		}
	}
	if cut, err := solver.Solve(ctx, p, options); err != nil || cut.Status != solver.Solved || cut.Optimal {
		t.Errorf("%+v, %v", cut, err)
	}
	if !solve(t, p, options).Optimal {
		t.Error("the unfinished proof was kept")
	}
}

func TestABatchOfManyGoalsDoesNotWaitForProofs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var puzzles []model.Puzzle
	for range 100 {
		goal := model.Random(model.BlankLast.Board(threeByThree), random)
		puzzles = append(puzzles, model.Puzzle{Start: goal, Goal: goal})
	}
	options := solver.Options{Algorithm: solver.AStar, Heuristic: solver.Formula("manhattan")}
	for result, err := range solver.SolveAll(t.Context(), puzzles, options) {
		if err != nil || result.Optimal {
			t.Fatalf("%+v, %v", result, err)
		}
	}
}

// Each heuristic is tried on every move of the small boards, and along a random walk on the large ones.
func TestConsistentIsTrueOfJustTheHeuristicsThatSaySo(t *testing.T) {
	jumps := map[solver.Heuristic]bool{}
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []model.Size{{Rows: 2, Cols: 4}, threeByThree, {Rows: 4, Cols: 3}, {Rows: 7, Cols: 9}} {
		goal := model.Random(model.BlankLast.Board(size), random)
		boards := []model.Board{goal}
		if size.Cells() <= 9 {
			boards = slices.Collect(maps.Keys(trueDistances(goal)))
		}
		for len(boards) < 5000 {
			next, _ := boards[len(boards)-1].Move(model.Up + model.Move(random.IntN(4)))
			boards = append(boards, next)
		}
		for _, h := range available(size) {
			estimator, err := solver.NewEstimator(t.Context(), goal, h)
			if err != nil {
				t.Fatal(err)
			}
			exact := func(board model.Board) float64 { value, _ := estimator.H(board); return value }
			jumps[h] = jumps[h] || exact(goal) != 0 || slices.ContainsFunc(boards, func(board model.Board) bool {
				below, _ := board.Move(model.Down)
				beside, _ := board.Move(model.Right)
				here := exact(board)
				return max(math.Abs(here-exact(below)), math.Abs(here-exact(beside))) > 1.0005
			})
		}
	}
	for h, jumped := range jumps {
		options := solver.Options{Algorithm: solver.AStar, Heuristic: h, Rules: solver.Rules{Duplicates: solver.Closed}}
		if optimal := solve(t, puzzle(t, sample, "last"), options).Optimal; h.Consistent() == jumped || optimal == jumped {
			t.Errorf("%s: Consistent is %t and Optimal %t, but that it jumps is %t", h, h.Consistent(), optimal, jumped)
		}
	}
}
