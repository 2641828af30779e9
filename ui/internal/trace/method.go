package trace

import (
	"slices"

	"slidewise/solver"
)

// Informed reports whether nodes have an h.
func (r *Record) Informed() bool { return r.Result.Algorithm.Informed() }

// TwoSided reports whether the search grows a tree from each end.
func (r *Record) TwoSided() bool { return r.Traits.Sides == 2 }

// PathOnly reports whether the search holds only its current path, and so has no frontier to show.
func (r *Record) PathOnly() bool { return r.Traits.Frontier == solver.PathFrontier }

// Round returns the number, from 1, and the bound of the round that made a node. The search must go in rounds.
func (r *Record) Round(id ID) (number int, bound float64) {
	number, isRoot := slices.BinarySearch(r.roots, id)
	if isRoot {
		number++
	}
	return number, r.Result.Rounds[min(number, len(r.Result.Rounds))-1].Bound
}

// BeginsStage reports whether an expansion is the first of a stage: a round, a descent after a backup, a run of
// one priority, or a layer. In a search that has none of these, every expansion is.
func (r *Record) BeginsStage(step int) bool {
	id := r.steps[step].node
	switch node := &r.nodes[id]; {
	case step == 1:
		return true
	case r.Traits.Family == solver.RecursiveFamily:
		_, backsUp := r.BackupBefore(step)
		return backsUp
	case r.Traits.Family == solver.DepthLimitFamily:
		return true
	case r.Traits.Rounds:
		return node.Parent == None
	case r.Traits.Frontier == solver.PriorityFrontier:
		return node.Priority != r.nodes[r.steps[step-1].node].Priority
	case r.Traits.Frontier == solver.QueueFrontier:
		return !slices.ContainsFunc(r.layers[node.Side][node.Depth],
			func(other ID) bool { return r.nodes[other].taken < node.taken })
	}
	return true
}

// Jump returns the nearest step, forwards (by 1) or backwards (by -1), that begins
// a stage. Past the last such step lie the record's ends.
func (r *Record) Jump(from, by int) int {
	step := from + by
	for step > 0 && step <= r.Expansions() && !r.BeginsStage(step) {
		step += by
	}
	return max(0, min(step, r.Length()))
}
