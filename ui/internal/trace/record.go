// Package trace records a search, and shows it as it stood at any step.
// It holds facts, which package words puts into sentences.
//
// Step 0 has the roots waiting, steps 1 to Expansions each expand one node, and
// one closing step ends the search. A Record never changes, and it stamps every
// node with the steps at which it came and went. So a Frame is a function of
// its step alone, and costs one pass over the nodes whichever way one travels.
package trace

import (
	"math"
	"slices"

	"slidewise/model"
	"slidewise/solver"
)

// MaxEvents caps a record. The largest 3×3 search has under half as many.
const MaxEvents = 1_000_000

// ID numbers a node, in the order in which nodes were made.
type ID = int32

// None is no node.
const None ID = -1

const never = math.MaxInt32

// Node is a board's place in the search.
type Node struct {
	Priority, H float64 // as the solver gave them
	Parent      ID
	Depth, G    int32      // the moves from its root, and what they cost
	Move        model.Move // from Parent
	Side        solver.Side

	onSolution, cutOff, queued bool
	born, taken, replaced      int32 // steps, or never

	skipped   int32 // a step, or never
	firstCopy ID    // the first node that had its board, under a rule that keeps copies; otherwise itself
	isCopy    bool  // it is not that node
}

// FinalMeeting is where the sides of a bidirectional search met. Near is on the side that
// noticed. It has a child with the board of Far, or if they are twins, that board itself.
type FinalMeeting struct {
	Side      solver.Side
	Near, Far ID
	Twins     bool
}

// step holds what stood at the end of one.
type step struct {
	node                 ID
	children             int32 // produced by now
	family               int32 // where the children of its node end
	nodes                int32 // held by now
	peakFrontier, stored int32
}

// Record is a search, or as much of its beginning as MaxEvents and its memory limit allow.
type Record struct {
	Puzzle  model.Puzzle
	Options solver.Options
	Result  solver.Result // of the whole search
	Traits  solver.Traits // of the algorithm that ran

	nodes        []Node
	children     []solver.Event // the fate of every child, family by family
	steps        []step         // without the closing one
	goal         ID             // the node taken by the closing step, or None
	queue        []ID           // every node, in the order in which the frontier gives them up
	layers       [2][][]ID      // by side and depth
	roots        []ID
	finalMeeting *FinalMeeting
	meetings     []Meeting // each shorter than the one before
	twins        map[ID]ID

	expandedCopy map[ID]ID // by firstCopy, the copy that is expanded first
	drops        []drop    // in order

	recursions []recursion // by node, in a search that backs values up

	outOfMemory bool

	shuffled func() []ID // every node in a random order, which is worked out once
	// A hidden record may share its nodes with the whole one, so it must not read their stamps past its last step.
	hidden   bool
	lastStep int
}

// Expansions returns how many the record holds.
func (r *Record) Expansions() int { return len(r.steps) - 1 }

// Length returns the number of the closing step.
func (r *Record) Length() int { return len(r.steps) }

// Capped reports whether the search went on past the record's end.
func (r *Record) Capped() bool { return int64(r.Expansions()) < r.Result.Expanded }

// OutOfMemory reports whether it was the memory limit that capped the record.
func (r *Record) OutOfMemory() bool { return r.outOfMemory }

// Roots returns the root of each side, or of each round.
func (r *Record) Roots() []ID { return r.roots }

// Goal returns the node that the closing step takes as the goal, or None.
func (r *Record) Goal() ID { return r.goal }

// Nodes returns how many the record holds.
func (r *Record) Nodes() int { return len(r.nodes) }

// Node returns a node.
func (r *Record) Node(id ID) Node { return r.nodes[id] }

// OnSolution reports whether the solution passes through a node.
func (r *Record) OnSolution(id ID) bool { return !r.hidden && r.nodes[id].onSolution }

// Layers returns the nodes that a side comes to have at each depth, oldest first.
func (r *Record) Layers(side solver.Side) [][]ID { return r.layers[side] }

// Current returns the node that a step takes. Step 0 has the start, and a closing
// step that takes no goal has the node on which the sides met, or else the last one expanded.
func (r *Record) Current(step int) ID {
	switch meeting, met := r.Meeting(); {
	case step == r.Length() && r.goal != None:
		return r.goal
	case step == r.Length() && met:
		return meeting.Far
	}
	return max(r.steps[min(step, r.Expansions())].node, 0)
}

// Meeting returns where a bidirectional search ended, if that is in the record.
func (r *Record) Meeting() (FinalMeeting, bool) {
	if r.finalMeeting == nil {
		return FinalMeeting{}, false
	}
	return *r.finalMeeting, true
}

// Order returns the step that expands a node, or 0 if none does.
func (r *Record) Order(id ID) int {
	if taken := int(r.nodes[id].taken); taken <= r.Expansions() {
		return taken
	}
	return 0
}

// Children returns what came of each child of a node, whenever it was expanded.
func (r *Record) Children(id ID) []solver.Event {
	step := r.Order(id)
	if step == 0 {
		return nil
	}
	return r.children[r.steps[step-1].family:r.steps[step].family]
}

// Path returns the nodes from a node's root down to it.
func (r *Record) Path(id ID) []ID {
	var path []ID
	for ; id != None; id = r.nodes[id].Parent {
		path = append(path, id)
	}
	slices.Reverse(path)
	return path
}

// Moves returns the moves from a node's root to it.
func (r *Record) Moves(id ID) []model.Move {
	moves := make([]model.Move, r.nodes[id].Depth)
	for node := &r.nodes[id]; node.Parent != None; node = &r.nodes[node.Parent] {
		moves[node.Depth-1] = node.Move
	}
	return moves
}

// Board returns a node's board, by a walk down from its root.
func (r *Record) Board(id ID) model.Board { return r.newCursor(r.nodes[id].Side).moveTo(id) }
