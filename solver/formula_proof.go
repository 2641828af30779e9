package solver

import (
	"cmp"
	"context"
	"math"
	"sync"
	"time"

	"slidewise/model"
	"slidewise/solver/internal/formula"
	"slidewise/solver/internal/store"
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
}

type proof struct {
	turn    chan struct{} // holds a token while one search works on the proof, and the others wait
	done    chan struct{} // closed once the promise is set
	promise promise
}

// provesFormula reports whether the search used a formula that can be shown to make its answer shortest.
// A search from both ends would need another proof for each start, so it gets none.
func (s *search) provesFormula() bool {
	f, isFormula := s.estimate.(*formula.Heuristic)
	if !isFormula || s.traits.Sides != 1 || !s.options.findsShortest(consistent) || !s.affordsProof(f) {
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
	shared, _ := proofs.LoadOrStore(proofKey{s.options.Heuristic, s.puzzle.Goal}, fresh)
	return s.options.findsShortest(shared.(*proof).await(ctx, f, s.puzzle.Goal))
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
func (p *proof) await(ctx context.Context, f *formula.Heuristic, goal model.Board) promise {
	select {
	case p.turn <- struct{}{}:
		defer func() { <-p.turn }()
		if !p.isDone() {
			if found, finished := prove(ctx, f, goal); finished {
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

// prove tries a formula on every board, outward from the goal. Most formulas that overestimate do so early.
func prove(ctx context.Context, f *formula.Heuristic, goal model.Board) (found promise, finished bool) {
	nodes := store.New(goal.Size().Cells(), false)
	defer nodes.Release()
	found = consistent
	jumps := func(h int, other store.ID) bool {
		return math.Abs(float64(h)-math.Round(1000*nodes.Node(other).WithFraction())) > 1000
	}
	for id, children := range walkFrom(goal, nodes) {
		if id%pollEvery == 0 && ctx.Err() != nil {
			return noPromise, false
		}
		node := nodes.Node(id)
		value, err := f.Try(nodes.Tiles())
		h := int(math.Round(1000 * value.WithFraction()))
		if err != nil || h > 1000*int(node.G) {
			return noPromise, true
		}
		node.Value = value
		// Each move is judged from its later end, when both of its values are known.
		if node.Parent != store.None && jumps(h, node.Parent) {
			found = admissible
		}
		for _, child := range children {
			if !child.IsNew() && child.Existing < id && jumps(h, child.Existing) {
				found = admissible
			}
		}
	}
	return found, true
}
