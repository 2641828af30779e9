package solver

import "slidewise/model"

// EventKind says what happened in an Event.
type EventKind uint8

// Kept, Replaced, Dropped, Met and CutOff each tell the fate of one child of Parent.
const (
	// RootAdded: Node is the root of Side. Iterative deepening adds one for each round.
	RootAdded EventKind = iota
	// Expanded: Node leaves the frontier, and its moves are tried.
	Expanded
	// Kept: the child joins the frontier as Node.
	// Other, if any, has its board too: on the other side, or as a copy that waits.
	Kept
	// Replaced: the child joins the frontier as Node, in place of Other, a dearer path to its board.
	Replaced
	// Dropped: the child is let go, because Other already has its board.
	Dropped
	// Met: the child's board is that of Other, on the other side. The search ends.
	Met
	// CutOff: the child is Node, and this round, or this climb, goes no deeper there.
	CutOff
	// Reached: Node is the goal, or has the board of Other, on the other side. The search ends.
	Reached
	// Skipped: Node leaves the frontier unexpanded, because Other had its board and was expanded while it waited.
	Skipped
	// BackedUp: all below Other is forgotten. It waits again as Node, with the lowest Priority that its children had.
	BackedUp
)

// Event is one small step of a search. Nodes are numbered from 0 in the order
// in which they are kept, cut off or backed up, and -1 is no node. A child's board follows from
// its parent's and Move.
type Event struct {
	Kind                EventKind
	Side                Side
	Move                model.Move // for a child; it means nothing for a root
	Node, Parent, Other int32
	Depth               int32   // the moves from its root to the node or child
	G                   int32   // what those moves cost
	H                   float64 // of the node or child, or 0 without a heuristic
	// Priority is what the algorithm orders or bounds the node or child by. Traits.Priority says what it is made of.
	Priority float64
}
