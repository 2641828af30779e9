// Package shorten improves a solution for as long as it is allowed to. Each core solves one stretch of the
// best path after another, up to the whole of it, with beams that grow wider as the work goes on.
package shorten

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"

	"slidewise/model"
	"slidewise/solver/internal/suboptimal"
)

const (
	// shortestStretch is the fewest moves that are worth solving again. A beam seldom wastes any over so short a way.
	shortestStretch = 40
	// A beam expands firstEffort nodes, and one more for every effortDivisor expanded so far.
	firstEffort   = 800_000
	effortDivisor = 10
	// minWorkerBytes is the least memory that is worth giving to a core.
	minWorkerBytes = 8 << 20
)

// Search is one solution that is being improved.
type Search struct {
	Start      model.Board
	Moves      []model.Move // the best so far
	LowerBound int
	Memory     int64
	Work       suboptimal.Work
	// Better is called after each gain, by one goroutine at a time. It may read the fields.
	Better func()

	mu       sync.Mutex
	path     []model.Board
	expanded int64 // by its own beams
}

// Run goes on until the context ends, or the moves are down to the lower bound, or no beam fits in the memory.
func (s *Search) Run(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s.path = s.Start.Path(s.Moves)
	workers := max(1, min(int64(runtime.GOMAXPROCS(0)), s.Memory/minWorkerBytes))
	var working sync.WaitGroup
	for range workers {
		working.Go(func() {
			defer cancel()
			for ctx.Err() == nil {
				stretch, ok := s.chooseStretch(s.Memory / workers)
				if !ok {
					return
				}
				moves, solved := stretch.solve(ctx)
				s.splice(stretch, moves, solved)
			}
		})
	}
	working.Wait()
}

// chooseStretch picks a stretch of the path and a beam for it, with no seed, so that
// a second look does not repeat the first.
// It reports false if there is nothing left to try.
func (s *Search) chooseStretch(memory int64) (*stretch, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	whole := len(s.Moves)
	if whole <= s.LowerBound {
		return nil, false
	}
	// Most gains come from long stretches. Some are the whole puzzle, which alone can find a quite different route.
	length := min(whole, max(shortestStretch, whole/8+rand.IntN(whole)))
	// A stretch that hangs over an end is pushed back, since the ends would otherwise seldom be covered.
	first := max(0, min(rand.IntN(whole)-length/2, whole-length))
	t := newStretch(s.path[first], s.path[first+length], length, orientation(rand.IntN(orientations)))
	t.beam.Width = int(1 + (firstEffort+s.expanded/effortDivisor)/int64(length))
	for t.beam.Width > 0 && t.beam.Bytes() > memory {
		t.beam.Width = t.beam.Width * 3 / 4
	}
	return t, t.beam.Width > 0
}

// splice puts a stretch's new moves in the path, if both its ends are still on it. It takes an
// equally long way too, since the stretches of a changed path may have gains that the old ones lacked.
func (s *Search) splice(t *stretch, moves []model.Move, solved bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.AddWork(t.work)
	s.expanded += t.work.Expanded
	first, last := slices.Index(s.path, t.from), slices.Index(s.path, t.to)
	if !solved || first < 0 || last-first < len(moves) {
		return
	}
	before := len(s.Moves)
	s.Moves = withoutLoops(s.Start, slices.Concat(s.Moves[:first], moves, s.Moves[last:]))
	s.path = s.Start.Path(s.Moves)
	if len(s.Moves) < before {
		s.Better()
	}
}

// AddWork counts one more search.
func (s *Search) AddWork(work suboptimal.Work) {
	s.Work.Expanded += work.Expanded
	s.Work.Generated += work.Generated
	s.Work.PeakFrontier, s.Work.Stored = max(s.Work.PeakFrontier, work.PeakFrontier), max(s.Work.Stored, work.Stored)
}

// withoutLoops leaves out the moves between two visits to the same board.
func withoutLoops(start model.Board, moves []model.Move) []model.Move {
	path, lastVisit := start.Path(moves), map[model.Board]int{}
	for i, board := range path {
		lastVisit[board] = i
	}
	var kept []model.Move
	for i := lastVisit[start]; i < len(moves); i = lastVisit[path[i+1]] {
		kept = append(kept, moves[i])
	}
	return kept
}
