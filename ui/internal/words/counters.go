package words

import "slidewise/solver"

// Counter is one of the four measures of a search.
type Counter struct {
	Name, Definition string
	Of               func(solver.Counts) int64
}

// Counters lists them in the order in which they are shown.
func Counters() []Counter {
	return []Counter{
		{"Expanded", "Nodes whose moves were tried. The goal node is not one.",
			func(c solver.Counts) int64 { return c.Expanded }},
		{"Generated", "Children produced, duplicates included. The start is not one, and the move that would undo the one before is never made.",
			func(c solver.Counts) int64 { return c.Generated }},
		{"Peak frontier", "The most nodes waiting at once, taken after each expansion. A node replaced by a cheaper path no longer counts. " +
			"For bidirectional BFS, both sides together; for iterative deepening and IDA*, the nodes on the longest path.",
			func(c solver.Counts) int64 { return c.PeakFrontier }},
		{"Stored", "Distinct boards held when the search ended, expanded or still waiting. A tree search counts nodes, and iterative deepening and IDA* their longest path.",
			func(c solver.Counts) int64 { return c.Stored }},
	}
}

// Side names one half of a bidirectional search.
func Side(side solver.Side) string { return [...]string{"From the start", "From the goal"}[side] }

// Branching defines b*.
var Branching = Passage{"Effective branching factor, b*", "The number of children that every node would need for a tree as deep as the solution to hold " +
	"as many nodes as were generated. The nearer it is to 1, the straighter the search went to the goal."}
