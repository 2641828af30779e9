package study

import (
	"math"

	"slidewise/solver"
)

// Method is an algorithm, with a heuristic if it takes one.
type Method struct {
	Algorithm solver.Algorithm
	Heuristic solver.Heuristic
}

// DefaultMethods are those compared at first.
func DefaultMethods() []Method {
	return []Method{
		{solver.BidirectionalBFS, ""},
		{solver.AStar, solver.Misplaced}, {solver.AStar, solver.Manhattan}, {solver.AStar, solver.LinearConflict},
		{solver.BFS, ""},
	}
}

// Options returns the method's search, under as much of a common weight, rules and limits as it has a use for.
func (m Method) Options(common solver.Options) solver.Options {
	common.Heuristic = m.Heuristic
	return common.For(m.Algorithm)
}

// Branching returns the effective branching factor b*: a uniform tree of that depth
// would need it to hold as many nodes, so generated = b* + b*² + … + b*^depth. It is 0 at depth 0.
func Branching(generated int64, depth int) float64 {
	if depth == 0 || generated == 0 {
		return 0
	}
	low, high := 0.0, float64(generated)
	for range 80 {
		b := (low + high) / 2
		nodes := float64(depth)
		if b != 1 {
			nodes = b * (math.Pow(b, float64(depth)) - 1) / (b - 1)
		}
		if nodes < float64(generated) {
			low = b
		} else {
			high = b
		}
	}
	return (low + high) / 2
}
