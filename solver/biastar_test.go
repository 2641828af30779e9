package solver_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/solver"
)

func bothEnds(priority solver.Ranking, h solver.Heuristic) solver.Options {
	return solver.Options{Algorithm: solver.BidirectionalAStar, Heuristic: h, Rules: solver.Rules{Priority: priority}}
}

func TestBidirectionalAStarFindsTrueDistances(t *testing.T) {
	for _, c := range [][2]string{{"1 2/3 0", "last"}, {"1 2 3/4 5 0", "first"}, {"1 2/3 4/5 6/7 0", "last"}, {sample, "spiral"}} {
		goal := puzzle(t, c[0], c[1]).Goal
		distances := trueDistances(goal)
		random, start := rand.New(rand.NewPCG(1, 2)), goal
		for range 40 {
			for range 51 {
				start, _ = start.Move(model.Move(random.IntN(4)))
			}
			p := model.Puzzle{Start: start, Goal: goal}
			for _, h := range slices.DeleteFunc(solver.Heuristics(), func(h solver.Heuristic) bool { return !h.Admissible() || h.Check(goal.Size()) != nil }) {
				for _, priority := range []solver.Ranking{solver.MM, solver.BAE} {
					result := solve(t, p, bothEnds(priority, h))
					mustReach(t, p, result, distances[start])
					if trees := result.Trees; !result.Optimal || trees[0].Expanded+trees[1].Expanded != result.Expanded {
						t.Fatalf("%v by %s with %s: %+v", p, priority, h, result)
					}
				}
			}
		}
	}
}

func TestBidirectionalAStarTellsItsPrioritiesAndBounds(t *testing.T) {
	p := puzzle(t, gentle, "last")
	length := len(solve(t, p, solver.Options{Algorithm: solver.AStar}).Moves)
	var towards [2]*solver.Estimator
	for side, target := range []model.Board{p.Goal, p.Start} {
		towards[side], _ = solver.NewEstimator(t.Context(), target, solver.Manhattan)
	}
	for _, priority := range []solver.Ranking{solver.MM, solver.BAE} {
		options, boards := bothEnds(priority, ""), []model.Board{p.Start, p.Goal}
		options.Observer = func(e solver.Event) {
			if e.Kind == solver.Kept || e.Kind == solver.Replaced {
				board, _ := boards[e.Parent].Move(e.Move)
				boards = append(boards, board)
			}
			if e.Node < 0 {
				return
			}
			g, h, back := int(e.G), int(towards[e.Side].Estimate(boards[e.Node]).H), int(towards[1-e.Side].Estimate(boards[e.Node]).H)
			want := max(g+h, 2*g)
			if priority == solver.BAE {
				want = 2*g + h - back
			}
			if math.Abs(e.Priority-float64(want)) > 1e-9 || e.H != float64(h) {
				t.Fatalf("%s: %+v, want h %d and the priority %d", priority, e, h, want)
			}
		}
		mustReach(t, p, solve(t, p, options), length)

		options.Observer, options.MaxExpanded = nil, 1000
		if result := solve(t, puzzle(t, korfFirst, "first"), options); result.Cause != solver.NodeLimit || result.LowerBound < 41 || result.LowerBound > 57 {
			t.Errorf("%s: %+v, want a bound from the start's h, 41, to the length, 57", priority, result)
		}
	}
}

func TestMMFindsTrueDistancesWithAnInconsistentHeuristic(t *testing.T) {
	goal := puzzle(t, "1 2 3/4 5 0", "last").Goal
	for start, distance := range trueDistances(goal) {
		p := model.Puzzle{Start: start, Goal: goal}
		mustReach(t, p, solve(t, p, bothEnds(solver.MM, solver.Formula("blank.col == 1 ? linear_conflict : 0"))), distance)
	}
}

func TestAHeuristicForSomeGoalsServesAnyStart(t *testing.T) {
	p := puzzle(t, "2 8 3/1 6 4/7 0 5", "spiral")
	mustReach(t, p, solve(t, p, bothEnds(solver.MM, solver.Nilsson)), 5)
}

func TestOnlyMMTakesAnInconsistentHeuristic(t *testing.T) {
	if err := bothEnds(solver.BAE, solver.ManhattanWithBlank).Check(); err == nil || !strings.Contains(err.Error(), "consistent") {
		t.Errorf("got %v", err)
	}
	if result := solve(t, puzzle(t, hardest, "last"), bothEnds(solver.MM, solver.ManhattanWithBlank)); result.Status != solver.Solved || result.Optimal {
		t.Errorf("got %+v", result)
	}
}
