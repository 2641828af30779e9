package solver_test

import (
	"math/rand/v2"
	"testing"

	"slidewise/model"
	"slidewise/solver"
)

func TestRBFSAndDepthLimitsAgreeWithTrueDistances(t *testing.T) {
	goal := model.BlankLast.Board(threeByThree)
	distances, rng := trueDistances(goal), rand.New(rand.NewPCG(1, 2))
	for range 200 {
		p := model.Puzzle{Start: model.Random(goal, rng), Goal: goal}
		for _, h := range []solver.Heuristic{solver.Manhattan, solver.LinearConflict} {
			result := solve(t, p, solver.Options{Algorithm: solver.RBFS, Heuristic: h})
			mustReach(t, p, result, distances[p.Start])
			if !result.Optimal || result.Stored > int64(3*len(result.Moves)+2) {
				t.Fatalf("%v: optimal %t, with %d stored", p.Start, result.Optimal, result.Stored)
			}
		}

		p.Start = model.Scramble(goal, 12, rng)
		distance := distances[p.Start]
		if distance < 2 {
			continue
		}
		mustReach(t, p, solve(t, p, solver.Options{Algorithm: solver.DepthLimited, DepthLimit: distance}), distance)
		short := solve(t, p, solver.Options{Algorithm: solver.DepthLimited, DepthLimit: distance - 1})
		if short.Status != solver.Stopped || short.Cause != solver.DepthLimit || short.LowerBound != distance {
			t.Fatalf("%v, one move short: %+v", p.Start, short)
		}
	}
}

func TestCountsOfSearchesThatHoldOnlyAPath(t *testing.T) {
	const nilsson = "2 8 3/1 6 4/7 0 5"
	for _, c := range []struct {
		board, goal         string
		options             solver.Options
		cause               solver.Cause
		moves               int
		expanded, generated int64
	}{
		{nilsson, "spiral", solver.Options{Algorithm: solver.HillClimbing}, "", 5, 5, 11},
		{nilsson, "spiral", solver.Options{Algorithm: solver.HillClimbing, Heuristic: solver.Misplaced}, solver.Stuck, 1, 2, 6},
		{nilsson, "spiral", solver.Options{Algorithm: solver.DepthLimited, DepthLimit: solver.ZeroDepth}, solver.DepthLimit, 0, 0, 0},
		{"7 2 4/5 0 6/8 3 1", "first", solver.Options{Algorithm: solver.RBFS}, "", 26, 4098, 6767},
	} {
		r := solve(t, puzzle(t, c.board, c.goal), c.options)
		if r.Cause != c.cause || len(r.Moves) != c.moves || r.Expanded != c.expanded || r.Generated != c.generated {
			t.Errorf("%s by %s: %+v", c.board, c.options.Algorithm, r)
		}
	}
}

func TestADepthLimitIsOnlyForASearchThatHasOne(t *testing.T) {
	options := solver.Options{Algorithm: solver.AStar, DepthLimit: 4}
	if options.Check() == nil || options.For(solver.AStar).DepthLimit != 0 || options.For(solver.DepthLimited).Depth() != 4 {
		t.Errorf("%v, %+v", options.Check(), options.For(solver.AStar))
	}
}
