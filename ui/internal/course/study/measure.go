package study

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
