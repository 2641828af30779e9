package trace

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"slidewise/solver"
)

// Informed reports whether nodes have an h.
func (r *Record) Informed() bool { return r.Result.Heuristic != "" }

// Deepens reports whether the search goes in rounds, and holds only its current path.
func (r *Record) Deepens() bool { return len(r.Result.Rounds) > 0 }

// BestFirst reports whether the search takes the waiting node with the lowest F.
func (r *Record) BestFirst() bool { return r.Informed() && !r.Deepens() }

// F returns what a node is ordered or bounded by: g + weight·h, or for greedy search h alone.
func (r *Record) F(id ID) float64 { return r.FOf(r.nodes[id].G, r.nodes[id].H) }

// FOf is F for a child that need not have become a node.
func (r *Record) FOf(g, h int32) float64 {
	if r.Result.Algorithm == solver.Greedy {
		return float64(h)
	}
	const steps = 1000 // a weight has three decimals, and equal values must tie
	return (steps*float64(g) + math.Round(steps*cmp.Or(r.Options.Weight, 1))*float64(h)) / steps
}

// Key names F: "f", or for greedy search "h".
func (r *Record) Key() string {
	if r.Result.Algorithm == solver.Greedy {
		return "h"
	}
	return "f"
}

// Formula says how F is made, as "g + h = f".
func (r *Record) Formula() string { return r.sum("g", "h", "f", " ") }

// Sum works out a node's F, as "3 + 2 = 5", with a given space round the signs.
func (r *Record) Sum(id ID, space string) string {
	return r.sum(r.nodes[id].G, r.nodes[id].H, r.F(id), space)
}

func (r *Record) sum(g, h, f any, space string) string {
	switch weight := cmp.Or(r.Options.Weight, 1); {
	case r.Result.Algorithm == solver.Greedy && h == "h":
		return "h"
	case r.Result.Algorithm == solver.Greedy:
		return fmt.Sprintf("h = %v", h)
	case weight != 1:
		h = fmt.Sprintf("%g·%v", weight, h)
	}
	return fmt.Sprintf("%v%[4]s+%[4]s%[2]v%[4]s=%[4]s%[3]v", g, h, f, space)
}

// Round returns the number, from 1, and the bound of the round that made a node.
func (r *Record) Round(id ID) (number, bound int) {
	number, isRoot := slices.BinarySearch(r.roots, id)
	if isRoot {
		number++
	}
	return number, r.Result.Rounds[min(number, len(r.Result.Rounds))-1].Bound
}

// BoundName is what the search calls the bound of a round.
func (r *Record) BoundName() string {
	if r.Informed() {
		return "bound"
	}
	return "limit"
}

// Stage names what Jump goes by, for an algorithm. It is empty for DFS, which has no stages.
func Stage(algorithm solver.Algorithm) string {
	switch algorithm {
	case solver.DFS:
		return ""
	case solver.AStar:
		return "f"
	case solver.Greedy:
		return "h"
	case solver.IterativeDeepening, solver.IDAStar:
		return "round"
	}
	return "layer"
}

// beginsStage reports whether an expansion is the first of a layer, a round or a run of one F.
func (r *Record) beginsStage(step int) bool {
	id := r.steps[step].node
	switch node := &r.nodes[id]; {
	case step == 1 || r.Result.Algorithm == solver.DFS:
		return true
	case r.Deepens():
		return node.Parent == None
	case r.BestFirst():
		return r.F(id) != r.F(r.steps[step-1].node)
	default:
		return id == r.layers[node.Side][node.G][0]
	}
}

// Jump returns the nearest step, forwards (by 1) or backwards (by -1), that begins
// a Stage. Past the last such step lie the record's ends.
func (r *Record) Jump(from, by int) int {
	step := from + by
	for step > 0 && step <= r.Expansions() && !r.beginsStage(step) {
		step += by
	}
	return max(0, min(step, r.Length()))
}
