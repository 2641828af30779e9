package study

import (
	"cmp"
	"context"

	"slidewise/model"
	"slidewise/solver"
)

// Expansions is what any correct graph search expands, however it breaks its ties.
type Expansions struct {
	Fewest, Most int64
	// FewestEarly is Fewest for a BFS that tests each child as it is generated, and otherwise Fewest itself.
	FewestEarly int64
	Shortest    int
}

// Holds reports whether a correct search can report that many expansions, with the goal counted or not.
func (r Expansions) Holds(expanded int64) bool {
	return r.FewestEarly <= expanded && expanded <= r.Most+1
}

// RangeBudget gives up on a range that would keep the user waiting.
const RangeBudget = 2_000_000

// HasRange reports whether a method's expansions have a range: BFS, and A* with a consistent heuristic.
func HasRange(options solver.Options) bool {
	traits := options.Algorithm.Traits()
	isAStar := traits.Frontier == solver.PriorityFrontier && traits.Priority == solver.PriorityF &&
		cmp.Or(options.Weight, 1) == 1 && cmp.Or(options.Heuristic, solver.Manhattan).Consistent()
	return traits.Sides == 1 && (traits.Frontier == solver.QueueFrontier || isAStar)
}

// ExpansionsOf returns nil if the method has no range, or a limit came first.
func ExpansionsOf(ctx context.Context, puzzle model.Puzzle, options solver.Options) (*Expansions, error) {
	limits := solver.Options{MaxMemory: options.MaxMemory, MaxExpanded: RangeBudget}
	switch {
	case !HasRange(options):
		return nil, nil
	case options.Algorithm.Traits().Frontier == solver.QueueFrontier || options.Heuristic == solver.Zero:
		return rangeByDepth(ctx, puzzle, limits, options)
	}
	limits.Heuristic = options.Heuristic
	return rangeByF(ctx, puzzle, limits)
}

// rangeByF runs the unluckiest A*: by taking the lowest g first, it leaves the goal for last.
func rangeByF(ctx context.Context, puzzle model.Puzzle, options solver.Options) (*Expansions, error) {
	var r Expansions
	var f float64
	options.Algorithm, options.Ties = solver.AStar, solver.LowG
	options.Observer = func(e solver.Event) {
		if (e.Kind == solver.Expanded || e.Kind == solver.Reached) && e.Priority > f {
			f, r.Fewest = e.Priority, r.Most
		}
		if e.Kind == solver.Expanded {
			r.Most++
		}
	}
	result, err := solver.Solve(ctx, puzzle, options)
	if err != nil || result.Status != solver.Solved {
		return nil, err
	}
	r.Shortest = len(result.Moves)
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
	case asked.GoalTest == solver.OnExpand || !asked.Algorithm.Follows(solver.GoalTestRule):
		r.FewestEarly = r.Fewest
	}
	return &r, nil
}
