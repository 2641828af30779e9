package solver

import (
	"cmp"
	"context"
	"math"
	"sync"
	"time"

	"slidewise/model"
	"slidewise/solver/internal/formula"
)

const (
	// maxProofSteps bounds the work of proving a formula for all the goals of a batch. It is a few seconds at worst.
	maxProofSteps = 200_000_000
	// stepsPerBoard allows for reaching a board and for the heuristics that the formula names.
	stepsPerBoard = 50
)

// proofs holds a *proof for each proofKey, so that a batch or a study pays for it once.
var proofs sync.Map

type proofKey struct {
	formula Heuristic
	goal    model.Board
	cost    model.Cost
}

type proof struct {
	turn    chan struct{} // holds a token while one search works on the proof, and the others wait
	done    chan struct{} // closed once the promise is set
	promise promise
}

// provesFormula reports whether the search used a formula that can be shown to make its answer cheapest.
// A search from both ends would need another proof for each start, so it gets none.
func (s *search) provesFormula() bool {
	f, isFormula := s.estimate.(*formula.Heuristic)
	if !isFormula || s.traits.Sides != 1 || !s.options.findsCheapest(s.puzzle.Cost, consistent) || !s.affordsProof(f) {
		return false
	}
	defer func(began time.Time) { s.building += time.Since(began) }(time.Now())
	ctx := s.ctx
	if s.options.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, s.began.Add(s.options.Timeout))
		defer cancel()
	}
	fresh := &proof{turn: make(chan struct{}, 1), done: make(chan struct{})}
	shared, _ := proofs.LoadOrStore(proofKey{s.options.Heuristic, s.puzzle.Goal, s.puzzle.Cost}, fresh)
	return s.options.findsCheapest(s.puzzle.Cost, shared.(*proof).await(ctx, f, s.puzzle))
}

// affordsProof goes by steps and not by the clock, so that the same request always gets the same answer.
func (s *search) affordsProof(f *formula.Heuristic) bool {
	cells := len(s.goal)
	if cells > maxTableCells || cmp.Or(s.options.batchMemory, s.options.MaxMemory) < minTableMemory {
		return false
	}
	steps := int64(max(1, s.options.batchGoals)) * int64(f.Steps+stepsPerBoard)
	for n := 3; n <= cells; n++ { // half of all the orders of the cells can be solved
		steps *= int64(n)
	}
	return steps <= maxProofSteps
}

// await returns the formula's promise, or none if the context ends before that is known.
func (p *proof) await(ctx context.Context, f *formula.Heuristic, puzzle model.Puzzle) promise {
	select {
	case p.turn <- struct{}{}:
		defer func() { <-p.turn }()
		if !p.isDone() {
			if found, finished := prove(ctx, f, puzzle); finished {
				p.promise = found
				close(p.done)
			}
		}
	case <-p.done:
	case <-ctx.Done():
	}
	if !p.isDone() {
		return noPromise
	}
	return p.promise
}

func (p *proof) isDone() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// prove tries a formula on every board, outward from the goal. It stops at the first overestimate.
func prove(ctx context.Context, f *formula.Heuristic, puzzle model.Puzzle) (found promise, finished bool) {
	walk := model.NewWalk(puzzle.Goal)
	cheapest := walk.Cheapest(puzzle.Cost)
	h := make([]int32, len(walk.Boards)) // in thousandths
	found = consistent
	for i, board := range walk.Boards {
		if i%pollEvery == 0 && ctx.Err() != nil {
			return noPromise, false
		}
		value, err := f.Try(tilesOf(board))
		h[i] = int32(math.Round(1000 * value.WithFraction()))
		if err != nil || h[i] > 1000*cheapest[i] {
			return noPromise, true
		}
		// Each move is judged from its later end, when both of its values are known.
		for _, other := range walk.Next[i] {
			if other != model.NoBoard && int(other) < i &&
				int(max(h[i]-h[other], h[other]-h[i])) > 1000*puzzle.Cost.Between(board, walk.Boards[other]) {
				found = admissible
			}
		}
	}
	return found, true
}
