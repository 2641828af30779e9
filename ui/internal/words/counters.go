package words

import (
	"slidewise/model"
	"slidewise/solver"
)

// Counter is one of the four measures of a search.
type Counter struct {
	Name, Definition string
	Example          string // goes on from ExampleSearch
	Of               func(solver.Counts) int64
}

// ExampleSearch is the search that every counter's example counts.
const ExampleSearch = "A* solves 1 2 3 / 4 _ 6 / 7 5 8. It expands the start, which has 4 children, " +
	"and then the best child, which has 2. One of those is the goal."

// GAndH defines the two numbers that go with each board of an informed search.
func GAndH(cost model.Cost) string {
	if cost == model.TileCost {
		return "g: cost so far. h: estimate of the cost left."
	}
	return "g: moves made. h: estimate of moves left."
}

// Explained returns the counter's definition, and then its worked example.
func (c Counter) Explained() []Passage {
	return []Passage{{c.Name, c.Definition}, {"For example", ExampleSearch + "\n" + c.Example}}
}

// Counters lists them in the order in which they are shown.
func Counters() []Counter {
	return []Counter{
		{"Expanded", "Nodes whose moves were tried. The goal is never expanded.",
			"The start and one child were expanded. The goal was taken, but its moves were not tried. Expanded is 2.",
			func(c solver.Counts) int64 { return c.Expanded }},
		{"Generated", "Children produced, duplicates included. The start is not one, " +
			"and the move that would undo the one before is made only if no duplicates are dropped.",
			"The start made 4 children, and the child made 2. Generated is 4 + 2 = 6.",
			func(c solver.Counts) int64 { return c.Generated }},
		{"Peak frontier", "The most nodes waiting at once, taken after each expansion. " +
			"A node replaced by a cheaper path no longer counts. " +
			"For a bidirectional search, both sides together; for iterative deepening and IDA*, " +
			"the nodes on the longest path.",
			"After the first expansion 4 nodes wait. The second takes 1 and adds 2. Peak frontier is 4 − 1 + 2 = 5.",
			func(c solver.Counts) int64 { return c.PeakFrontier }},
		{"In memory", "Distinct boards held when the search ended, expanded or still waiting. " +
			"A tree search counts nodes, and iterative deepening and IDA* their longest path.",
			"It holds the start and all 6 children, since no two are the same board. The number in memory is 1 + 6 = 7.",
			func(c solver.Counts) int64 { return c.Stored }},
	}
}

// Side names one half of a bidirectional search.
func Side(side solver.Side) string { return [...]string{"From the start", "From the goal"}[side] }
