// Package trace records a search, shows it as it stood at any step, and words each step.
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

// MaxBytes is more than a record at the cap holds.
const MaxBytes = 100_000_000

// ID numbers a node, in the order in which nodes joined the frontier.
type ID = int32

// None is no node.
const None ID = -1

const never = math.MaxInt32

// Node is a board's place in the search.
type Node struct {
	Parent ID
	G, H   int32
	Move   model.Move // from Parent
	Side   solver.Side

	onSolution            bool
	born, taken, replaced int32 // steps, or never
}

// F is what A* orders nodes by.
func (n Node) F() int32 { return n.G + n.H }

// step holds what stood at the end of one.
type step struct {
	node                 ID
	children, nodes      int32 // how many of each the record holds by now
	peakFrontier, stored int32
}

// Record is a search, or its first MaxEvents events.
type Record struct {
	Puzzle model.Puzzle
	Result solver.Result // of the whole search

	nodes    []Node
	children []solver.Event // the fate of every child, in order
	steps    []step         // without the closing one
	goal     ID             // the node taken by the closing step, or None
	queue    []ID           // every node, in the order in which the frontier would give them up
	layers   [2][]int       // by side, how many nodes each depth comes to have
}

// Expansions returns how many the record holds.
func (r *Record) Expansions() int { return len(r.steps) - 1 }

// Length returns the number of the closing step.
func (r *Record) Length() int { return len(r.steps) }

// Capped reports whether the search went on past the record's end.
func (r *Record) Capped() bool { return int64(r.Expansions()) < r.Result.Expanded }

// Informed reports whether nodes have an h.
func (r *Record) Informed() bool { return r.Result.Heuristic != "" }

// Roots returns the root of each side.
func (r *Record) Roots() []ID { return []ID{0, 1}[:r.steps[0].nodes] }

// Nodes returns how many the record holds.
func (r *Record) Nodes() int { return len(r.nodes) }

// Node returns a node.
func (r *Record) Node(id ID) Node { return r.nodes[id] }

// OnSolution reports whether the solution passes through a node.
func (r *Record) OnSolution(id ID) bool { return r.nodes[id].onSolution }

// Layers returns how many nodes a side comes to have at each depth.
func (r *Record) Layers(side solver.Side) []int { return r.layers[side] }

// Current returns the node that a step takes. Step 0 has the start, and a closing
// step that takes no goal has the node on which the sides met, or else the last one expanded.
func (r *Record) Current(step int) ID {
	switch meeting, met := r.Meeting(); {
	case step == r.Length() && r.goal != None:
		return r.goal
	case step == r.Length() && met:
		return meeting.Other
	}
	return max(r.steps[min(step, r.Expansions())].node, 0)
}

// Meeting returns the child with which a bidirectional search ended, if it is in the record.
func (r *Record) Meeting() (solver.Event, bool) {
	if n := len(r.children); n > 0 && r.children[n-1].Kind == solver.Met {
		return r.children[n-1], true
	}
	return solver.Event{}, false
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
	return r.children[r.steps[step-1].children:r.steps[step].children]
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
	var moves []model.Move
	for _, on := range r.Path(id)[1:] {
		moves = append(moves, r.nodes[on].Move)
	}
	return moves
}

// Board returns a node's board. The record holds only moves, so this walks down from the root.
func (r *Record) Board(id ID) model.Board {
	board := [...]model.Board{r.Puzzle.Start, r.Puzzle.Goal}[r.nodes[id].Side]
	for _, move := range r.Moves(id) {
		board, _ = board.Move(move)
	}
	return board
}

// Jump returns the nearest step, forwards (by 1) or backwards (by -1), that begins
// a layer or an f value. Past the last such step lie the record's ends.
func (r *Record) Jump(from, by int) int {
	stage := func(step int) [2]int32 {
		node := r.nodes[r.steps[step].node]
		return [2]int32{node.F(), int32(node.Side)}
	}
	step := from + by
	for step > 1 && step <= r.Expansions() && stage(step) == stage(step-1) {
		step += by
	}
	return max(0, min(step, r.Length()))
}
