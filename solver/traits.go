package solver

// Traits say what kind of search an algorithm is, so that a program can show one without knowing its name.
// They are all zero for Auto, and for the algorithms that only Auto runs.
type Traits struct {
	Family   Family
	Frontier Frontier
	Priority Priority
	// Replaces is true if a cheaper path to a board takes the place of the one already held.
	Replaces bool

	// The rest follow from the family.
	Sides  int  // 1, or 2 if it searches from the goal too
	Rounds bool // it searches in rounds, each with a bound on the priority, which Result.Rounds lists
}

// Family groups the algorithms that run the same loop, and differ only in their frontier and priority.
type Family uint8

// The families.
const (
	// FrontierFamily takes one node after another from a frontier, until it has the goal.
	FrontierFamily Family = iota + 1
	// FirstMeetingFamily searches from both ends, and stops on the first board that both sides hold.
	FirstMeetingFamily
	// BestMeetingFamily searches from both ends, until the sides' priorities show that no path is shorter
	// than their best meeting.
	BestMeetingFamily
	// DeepeningFamily goes depth first in rounds, and raises its bound after each.
	DeepeningFamily
	// DepthLimitFamily goes depth first in a single round, whose bound is Options.DepthLimit.
	DepthLimitFamily
	// ClimbingFamily keeps at most one child of each node and never goes back, so that it may get Stuck.
	ClimbingFamily
	// RecursiveFamily forgets subtrees, and raises their roots' priorities to the best that they held.
	// A child's priority is then never below its parent's.
	RecursiveFamily
)

// Frontier says how an algorithm holds the nodes that wait to be expanded.
type Frontier uint8

// The kinds of frontier.
const (
	// QueueFrontier gives up the oldest node, so the search goes layer by layer. Result.Trees counts the layers.
	QueueFrontier Frontier = iota + 1
	// StackFrontier gives up the first child of the latest expansion.
	StackFrontier
	// PriorityFrontier gives up the node with the lowest priority.
	PriorityFrontier
	// PathFrontier holds only the path to the current node, and no table of the boards seen.
	PathFrontier
)

// Priority says what an Event's Priority is made of.
type Priority uint8

// The kinds of priority.
const (
	PriorityDepth  Priority = iota + 1 // the moves made, whatever they cost
	PriorityG                          // what the moves made cost
	PriorityH                          // the estimate of what is left
	PriorityF                          // g + weight·h
	PriorityByRule                     // what Rules.Priority says
)

// Traits returns what kind of search the algorithm is.
func (a Algorithm) Traits() Traits {
	traits := a.entry().traits
	switch traits.Family {
	case FrontierFamily, ClimbingFamily, RecursiveFamily:
		traits.Sides = 1
	case DeepeningFamily, DepthLimitFamily:
		traits.Sides, traits.Rounds = 1, true
	case FirstMeetingFamily, BestMeetingFamily:
		traits.Sides = 2
	}
	return traits
}
