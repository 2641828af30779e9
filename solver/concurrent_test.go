package solver_test

import (
	"math/rand/v2"
	"runtime"
	"sync"
	"testing"

	"slidewise/model"
	"slidewise/solver"
)

// mixedPuzzles are quick to solve, in sizes that use each kind of store. Every tenth is unsolvable.
func mixedPuzzles() (puzzles []model.Puzzle) {
	rng := rand.New(rand.NewPCG(7, 8))
	for i := range 30 {
		goal := model.BlankLast.Board([]model.Size{{Rows: 2, Cols: 3}, threeByThree, {Rows: 2, Cols: 5}}[i%3])
		start := model.Scramble(goal, 18, rng)
		if i%10 == 9 {
			start = goal.Swap(0, 1)
		}
		puzzles = append(puzzles, model.Puzzle{Start: start, Goal: goal})
	}
	return puzzles
}

func TestConcurrentBatchesGiveWhatSolveGives(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	puzzles := mixedPuzzles()
	for _, options := range []solver.Options{
		{},
		{Algorithm: solver.AStar, Heuristic: solver.PDB},
		{Algorithm: solver.BidirectionalBFS, MaxMemory: 4 << 20}, // a 3×3 search outgrows a quarter of this, and is run again
	} {
		var results []solver.Result
		for result, err := range solver.SolveAll(t.Context(), puzzles, options) {
			if err != nil {
				t.Fatal(err)
			}
			results = append(results, result)
		}
		if len(results) != len(puzzles) {
			t.Fatalf("%d results for %d puzzles", len(results), len(puzzles))
		}
		for i, p := range puzzles {
			sameSearch(t, p, results[i], solve(t, p, options))
		}
	}
}

func TestConcurrentSearchesOverlapAndEndWhenTold(t *testing.T) {
	const workers = 4
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(workers))
	// Each search waits at its first step until all have begun, so none ends unless they run at once.
	var begun sync.WaitGroup
	begun.Add(workers)
	requests := make([]solver.Request, workers)
	for i := range requests {
		meet := sync.OnceFunc(func() {
			begun.Done()
			begun.Wait()
		})
		// Only the first can finish; the others must be cancelled.
		requests[i] = solver.Request{Puzzle: puzzle(t, eightyMoves, "first"), Options: solver.Options{Algorithm: solver.IDAStar, Observer: func(solver.Event) { meet() }}}
	}
	requests[0].Puzzle = puzzle(t, sample, "last")
	calls := 0
	err := solver.SolveEach(t.Context(), requests, func(index int, result solver.Result) bool {
		mustReach(t, requests[index].Puzzle, result, 19)
		calls++
		return false
	})
	if err != nil || calls != 1 {
		t.Errorf("%d results, %v", calls, err)
	}
}
