package check

import (
	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

// findBounds sets what the counts are held to besides the range: Shortest and TooMany.
func (m *matcher) findBounds() error {
	m.MustBeShortest = promisesBest(m.options) && costHeeded(m.puzzle, m.options) == model.UnitCost
	m.MustBeCheapest = promisesBest(m.options) && !m.MustBeShortest
	if m.Range == nil {
		result, err := solver.Solve(m.ctx, model.Puzzle{Start: m.puzzle.Start, Goal: m.puzzle.Goal}, solver.Options{
			Algorithm: solver.AStar, Heuristic: solver.LinearConflict,
			MaxMemory: m.options.MaxMemory, MaxExpanded: study.RangeBudget / 10,
		})
		if result.Status == solver.Solved {
			m.Shortest = len(result.Moves)
		}
		return err
	}
	m.Shortest = m.Range.Shortest
	expanded := m.Counts[Expanded]
	if expanded <= m.Range.Most+1 {
		return nil
	}
	newNode, err := nodeMaker(m.ctx, m.puzzle, m.options)
	if err != nil {
		return err
	}
	cost, least := costHeeded(m.puzzle, m.options), m.Shortest
	if cost != model.UnitCost {
		result, err := solver.Solve(m.ctx, m.puzzle,
			solver.Options{Algorithm: solver.AStar, MaxMemory: m.options.MaxMemory})
		if least = result.Cost; err != nil || result.Status != solver.Solved {
			return err
		}
	}
	// A search that drops no duplicates takes at most one node for each walk whose f stays within the least cost.
	walks, layer := int64(1), map[Node]int64{newNode(m.puzzle.Start, 0): 1}
	for len(layer) > 0 && walks < expanded && m.ctx.Err() == nil {
		next := map[Node]int64{}
		for node, ways := range layer {
			for move := model.Up; move <= model.Right && walks < expanded; move++ {
				board, legal := node.Board.Move(move)
				if !legal {
					continue
				}
				if child := newNode(board, node.G+cost.Between(node.Board, board)); child.Priority <= float64(least) {
					next[child] += ways
					walks += ways
				}
			}
		}
		layer = next
	}
	m.TooMany = walks < expanded && m.ctx.Err() == nil
	return nil
}

// costHeeded returns the cost by which a method orders its nodes. One that goes by depth counts every move as 1.
func costHeeded(puzzle model.Puzzle, options solver.Options) model.Cost {
	if options.Algorithm.Traits().Priority == solver.PriorityDepth {
		return model.UnitCost
	}
	return puzzle.Cost
}

// promisesBest reports whether a method finds a path that is best by the cost that it heeds.
func promisesBest(options solver.Options) bool {
	traits := options.Algorithm.Traits()
	wanders := traits.Priority == solver.PriorityH || traits.Frontier == solver.StackFrontier ||
		traits.Family == solver.DepthLimitFamily
	return !wanders && options.Weight <= 1 && (options.Heuristic == "" || options.Heuristic.Admissible())
}

// Least is the fewest nodes that a correct search can expand, or generate. It is 0 if nothing is known.
func (r Report) Least() int64 {
	traits := r.Usual.Options.Algorithm.Traits()
	switch {
	case r.Range != nil:
		return r.Range.FewestEarly
	case r.Shortest == study.Unknown || traits.Family == solver.DepthLimitFamily || traits.Family == solver.ClimbingFamily: // those two may give up early
		return 0
	}
	return int64(r.Shortest)
}

// TooFew returns the kind of a count that is below what any correct search gives, or "".
func (r Report) TooFew() Kind {
	least := map[Kind]int64{
		Expanded: r.Least(), Generated: r.Least(), Stored: min(r.Least(), int64(r.Shortest)), Peak: min(r.Least(), 1),
	}
	for _, kind := range r.Given() {
		if r.Counts[kind] < least[kind] {
			return kind
		}
	}
	return ""
}

// WrongLength reports whether no correct search finds a path of the length given, be that its moves or its boards.
func (r Report) WrongLength() bool {
	length, given := r.Counts[Length]
	return given && r.Least() > 0 && (length < int64(r.Shortest) || r.MustBeShortest && length > int64(r.Shortest)+1)
}

// Impossible reports whether no correct search gives the counts. That is known before any cause is tried.
func (r Report) Impossible() bool { return r.TooFew() != "" || r.TooMany || r.WrongLength() }

// AboveRange reports whether more was expanded than by any search that expands no board twice.
func (r Report) AboveRange() bool { return r.Range != nil && r.Counts[Expanded] > r.Range.Most+1 }
