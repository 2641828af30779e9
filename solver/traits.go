package solver

// Traits say what kind of search an algorithm is, so that a program can show one without knowing its name.
// They are all zero for Auto, and for the algorithms that only Auto runs.
type Traits struct {
	Frontier Frontier
	Sides    int // 1, or 2 if it searches from the goal too
	Priority Priority
	Ending   Ending
	// Rounds is true if it searches in rounds, each with a bound on the priority. Result.Rounds lists them.
	Rounds bool
	// Replaces is true if a cheaper path to a board takes the place of the one already held.
	Replaces bool
	// Limited is true if it has only one round, whose bound is Options.DepthLimit.
	Limited bool
	// Climbs is true if it keeps at most one child of each node and never goes back, so that it may get Stuck.
	Climbs bool
	// BacksUp is true if it forgets subtrees, and raises their roots' priorities to the best that they held.
	// A child's priority is then never below its parent's.
	BacksUp bool
}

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
	PriorityG      Priority = iota + 1 // the moves made
	PriorityH                          // the moves estimated
	PriorityF                          // g + weight·h
	PriorityByRule                     // what Rules.Priority says
)

// Ending says how an algorithm ends, unless a limit stops it.
type Ending uint8

// The endings.
const (
	// EndsAtGoal is on a node that has the goal's board.
	EndsAtGoal Ending = iota + 1
	// EndsAtMeeting is on the first board that both sides hold. Result.Meeting says where that is.
	EndsAtMeeting
	// EndsAtBound is once the sides' priorities show that no path is shorter than their best meeting.
	// Result.Meeting says where that is.
	EndsAtBound
)

// Traits returns what kind of search the algorithm is.
func (a Algorithm) Traits() Traits { return a.entry().traits }
