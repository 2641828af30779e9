package study

import (
	"cmp"
	"context"
	"math"

	"slidewise/model"
	"slidewise/solver"
)

// Expansions is what any correct graph search expands, however it breaks its ties.
type Expansions struct {
	Fewest, Most int64
	// FewestEarly is Fewest for a blind search by layers that tests each child as it is generated,
	// and otherwise Fewest itself.
	FewestEarly int64
	Shortest    int // the fewest moves, whatever they cost
}

// Holds reports whether a correct search can report that many expansions, with the goal counted or not.
func (r Expansions) Holds(expanded int64) bool {
	return r.FewestEarly <= expanded && expanded <= r.Most+1
}

// RangeBudget gives up on a range that would keep the user waiting.
const RangeBudget = 2_000_000

// HasRange reports whether a method's expansions have a range: BFS, uniform cost, and A* with a consistent heuristic.
func HasRange(options solver.Options) bool {
	traits := options.Algorithm.Traits()
	isAStar := traits.Frontier == solver.PriorityFrontier && traits.Priority == solver.PriorityF &&
		cmp.Or(options.Weight, 1) == 1 && cmp.Or(options.Heuristic, solver.Manhattan).Consistent()
	return traits.Sides == 1 && (traits.Frontier == solver.QueueFrontier || traits.Priority == solver.PriorityG || isAStar)
}

// ExpansionsOf returns nil if the method has no range, or a limit came first.
func ExpansionsOf(ctx context.Context, puzzle model.Puzzle, options solver.Options) (*Expansions, error) {
	limits := solver.Options{MaxMemory: options.MaxMemory, MaxExpanded: RangeBudget}
	traits, heuristic := options.Algorithm.Traits(), options.Heuristic
	if traits.Priority == solver.PriorityG {
		heuristic = solver.Zero
	}
	switch {
	case !HasRange(options):
		return nil, nil
	case traits.Frontier == solver.QueueFrontier || heuristic == solver.Zero && puzzle.Cost == model.UnitCost:
		return rangeByDepth(ctx, puzzle, limits, options)
	}
	limits.Heuristic = heuristic
	return rangeByF(ctx, puzzle, limits)
}

// rangeByF counts the boards whose f is below the least cost, and those whose f equals it. An A* that takes the
// lowest g first has generated them all by the time that it takes the goal.
func rangeByF(ctx context.Context, puzzle model.Puzzle, limits solver.Options) (*Expansions, error) {
	var fs []float32 // by node
	limits.Algorithm = solver.AStar
	options := limits
	options.Ties, options.Observer = solver.LowG, func(e solver.Event) {
		if e.Kind == solver.Replaced {
			fs[e.Other] = math.MaxFloat32
		}
		if e.Kind == solver.RootAdded || e.Kind == solver.Kept || e.Kind == solver.Replaced {
			fs = append(fs[:e.Node], float32(e.Priority))
		}
	}
	result, err := solver.Solve(ctx, puzzle, options)
	least := float32(result.Cost)
	if err == nil && result.Status == solver.Solved && puzzle.Cost != model.UnitCost {
		puzzle.Cost, limits.Heuristic = model.UnitCost, solver.LinearConflict
		result, err = solver.Solve(ctx, puzzle, limits)
	}
	if err != nil || result.Status != solver.Solved {
		return nil, err
	}
	r := Expansions{Shortest: len(result.Moves), Most: -1} // the goal is not expanded
	for _, f := range fs {
		if f < least {
			r.Fewest++
		}
		if f <= least {
			r.Most++
		}
	}
	r.Fewest = max(r.Fewest, int64(r.Shortest)) // the boards on the path are expanded, whatever their f
	r.FewestEarly = r.Fewest
	return &r, nil
}

// rangeByDepth counts the layers of a BFS. The goal's own layer is whole by the time that the goal is taken.
func rangeByDepth(ctx context.Context, puzzle model.Puzzle, limits, asked solver.Options) (*Expansions, error) {
	limits.Algorithm = solver.BFS
	result, err := solver.Solve(ctx, puzzle, limits)
	if err != nil || result.Status != solver.Solved {
		return nil, err
	}
	r, layers := Expansions{Shortest: len(result.Moves)}, result.Trees[solver.FromStart].Layers
	for _, boards := range layers[:r.Shortest] {
		r.FewestEarly, r.Fewest = r.Fewest+1, r.Fewest+boards
	}
	r.Most = r.Fewest + layers[r.Shortest] - 1
	switch {
	case asked.GoalTest == solver.OnGenerate:
		r.Fewest, r.Most = r.FewestEarly, r.Fewest
	case asked.GoalTest == solver.OnExpand || asked.Algorithm.Informed():
		r.FewestEarly = r.Fewest
	}
	return &r, nil
}
