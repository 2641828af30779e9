package solver_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"slidewise/model"
	"slidewise/solver"
)

func TestConcurrentShorteningReportsEverShorterSolutions(t *testing.T) {
	goal := model.BlankLast.Board(model.Size{Rows: 4, Cols: 6})
	p := model.Puzzle{Start: goal, Goal: goal}
	// A random walk, taken back, is a solution with much to spare.
	long, rng := solver.Result{Status: solver.Solved, Algorithm: solver.LineByLine}, rand.New(rand.NewPCG(1, 2))
	for len(long.Moves) < 400 {
		move := model.Move(rng.IntN(4))
		if next, ok := p.Start.Move(move); ok {
			p.Start, long.Moves = next, append([]model.Move{move.Opposite()}, long.Moves...)
		}
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var gains []solver.Result
	best, err := solver.Shorten(ctx, p, long, solver.Options{MaxMemory: 16 << 20}, func(better solver.Result) {
		gains = append(gains, better)
		if len(better.Moves) < 120 {
			stop()
		}
	})
	if err != nil || best.Algorithm != solver.Shortened || best.Optimal {
		t.Fatalf("%+v, %v", best, err)
	}
	last := len(long.Moves)
	for _, gain := range gains {
		mustReach(t, p, gain, min(last-2, len(gain.Moves)))
		last = len(gain.Moves)
	}
	mustReach(t, p, best, last)
}

func TestShorteningEndsAtAProvenAnswer(t *testing.T) {
	p := puzzle(t, hardest, "last")
	best, err := solver.Shorten(t.Context(), p, solve(t, p, solver.Options{Algorithm: solver.Greedy}), solver.Options{}, nil)
	if err != nil || !best.Optimal || best.Algorithm != solver.Shortened {
		t.Fatalf("%+v, %v", best, err)
	}
	mustReach(t, p, best, 31)
	if _, err := solver.Shorten(t.Context(), p, solver.Result{Moves: best.Moves[1:]}, solver.Options{}, nil); err == nil {
		t.Error("moves that solve nothing were taken")
	}
}
