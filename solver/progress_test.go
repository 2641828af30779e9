package solver_test

import (
	"context"
	"math/rand/v2"
	"sync/atomic"
	"testing"

	"slidewise/model"
	"slidewise/solver"
)

func TestProgressFollowsTheMemoryHeld(t *testing.T) {
	const limit = 4 << 20
	for algorithm, stores := range map[solver.Algorithm]bool{solver.AStar: true, solver.BidirectionalBFS: true, solver.IDAStar: false} {
		var progress solver.Progress
		var most int64
		solve(t, puzzle(t, eightyMoves, "first"), solver.Options{
			Algorithm: algorithm, MaxMemory: limit, MaxExpanded: 200_000, Progress: &progress,
			Observer: func(solver.Event) { most = max(most, progress.Bytes()) },
		})
		if stores && (most < limit/2 || most > limit) || !stores && most != 0 || progress.Bytes() != 0 {
			t.Errorf("%s held at most %d bytes, and %d at the end", algorithm, most, progress.Bytes())
		}
	}
}

// watchedContext calls look whenever a search asks whether to go on.
type watchedContext struct {
	context.Context
	look func()
}

func (c watchedContext) Err() error {
	c.look()
	return c.Context.Err()
}

func TestConcurrentProgressCountsABeam(t *testing.T) {
	goal := model.BlankLast.Board(model.Size{Rows: 5, Cols: 5})
	p := model.Puzzle{Start: model.Random(goal, rand.New(rand.NewPCG(1, 2))), Goal: goal}
	var progress solver.Progress
	var seen atomic.Bool
	ctx := watchedContext{t.Context(), func() {
		if progress.Bytes() > 0 {
			seen.Store(true)
		}
	}}
	if _, err := solver.Solve(ctx, p, solver.Options{Progress: &progress}); err != nil || !seen.Load() {
		t.Errorf("the search ended and no bytes were seen: %v", err)
	}
}
