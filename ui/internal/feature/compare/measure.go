package compare

import "math"

// Measure is a figure that an experiment averages.
type Measure uint8

// The measures.
const (
	NodesGenerated Measure = iota
	NodesExpanded
	BranchingFactor
)

// Of picks the measure from a mean.
func (m Measure) Of(mean Mean) float64 {
	return [...]float64{mean.Generated, mean.Expanded, mean.Branching}[m]
}

// branchingFactor returns the effective branching factor b*: a uniform tree of that depth
// would need it to hold as many nodes, so generated = b* + b*² + … + b*^depth. It is 0 at depth 0.
func branchingFactor(generated int64, depth int) float64 {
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
