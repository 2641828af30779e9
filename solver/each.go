package solver

import (
	"cmp"
	"context"
	"iter"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"slidewise/model"
)

// Request is one search for SolveEach.
type Request struct {
	Puzzle  model.Puzzle
	Options Options
}

// SolveEach runs searches on every core, and gives each result to done as it
// comes, on the caller's goroutine. It ends at the first error, or when done returns false.
//
// The searches that run together share the memory that one of them may hold. One that outgrows its
// share is run again later with fewer beside it, and at last alone, so every result is the one that Solve gives.
func SolveEach(ctx context.Context, requests []Request, done func(index int, result Result) bool) error {
	waiting := make([]int, len(requests))
	for index := range waiting {
		waiting[index] = index
	}
	for workers := runtime.GOMAXPROCS(0); min(workers, len(waiting)) > 1; workers /= 4 {
		var again []int
		for a := range solveInParallel(ctx, requests, waiting, min(workers, len(waiting))) {
			if a.err == nil && a.result.Cause == MemoryLimit {
				again = append(again, a.index)
			} else if a.err != nil || !done(a.index, a.result) {
				return a.err
			}
		}
		waiting = slices.Sorted(slices.Values(again))
	}
	for _, index := range waiting {
		result, err := Solve(ctx, requests[index].Puzzle, requests[index].Options)
		if err != nil || !done(index, result) {
			return err
		}
	}
	return nil
}

// indexedResult is what Solve returned for one of the requests.
type indexedResult struct {
	index  int
	result Result
	err    error
}

// solveInParallel yields the results of some requests as they come, giving each worker an equal share of the memory.
// It returns only when its workers have, so that their memory is free.
func solveInParallel(ctx context.Context, requests []Request, indexes []int, workers int) iter.Seq[indexedResult] {
	return func(yield func(indexedResult) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		answers := make(chan indexedResult, 64)
		var taken atomic.Int64
		var running sync.WaitGroup
		for range workers {
			running.Go(func() {
				for next := int(taken.Add(1) - 1); next < len(indexes); next = int(taken.Add(1) - 1) {
					index := indexes[next]
					options := requests[index].Options
					if options.MaxMemory >= 0 {
						options.batchMemory = cmp.Or(options.MaxMemory, DefaultMaxMemory)
						options.MaxMemory = max(1, options.batchMemory/int64(workers))
					}
					result, err := Solve(ctx, requests[index].Puzzle, options)
					answers <- indexedResult{index, result, err}
				}
			})
		}
		go func() {
			running.Wait()
			close(answers)
		}()
		wanted := true
		for a := range answers { // to the end, even if no more are wanted
			if wanted && !yield(a) {
				wanted = false
				taken.Store(int64(len(requests)))
				cancel()
			}
		}
	}
}
