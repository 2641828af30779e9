package solver

import (
	"time"

	"slidewise/model"
)

// Status says how a search ended.
type Status string

// Unsolvable is an answer, proven by parity. Stopped is no answer.
const (
	Solved     Status = "solved"
	Unsolvable Status = "unsolvable"
	Stopped    Status = "stopped"
)

// Cause says what stopped a search.
type Cause string

// The causes of a Stopped result.
const (
	Cancelled   Cause = "cancelled"
	MemoryLimit Cause = "memory"
	TimeLimit   Cause = "time"
	NodeLimit   Cause = "nodes"
	DepthLimit  Cause = "depth" // no solution lies within Options.DepthLimit
	Stuck       Cause = "stuck" // no child is better than the current board
)

// Counts measure a search's work.
type Counts struct {
	// Expanded counts the nodes whose moves were tried. The goal is not one.
	Expanded int64
	// Generated counts the children produced, duplicates included. The move
	// that undoes the one before is made only under KeepAll.
	Generated int64
	// PeakFrontier is the most nodes waiting at once, taken after each expansion.
	// For iterative deepening it is the nodes on the longest path, the start included.
	PeakFrontier int64
	// Stored counts the distinct boards held: nodes in a tree search (see Duplicates.Tree),
	// and PeakFrontier for iterative deepening.
	Stored int64
}

// Side is one half of a bidirectional search.
type Side uint8

// Every other search has only FromStart.
const (
	FromStart Side = iota
	FromGoal
)

// Tree is what a breadth-first or bidirectional search grew from one root.
type Tree struct {
	Expanded, Generated, Stored int64
	// Layers counts the boards held at each depth, the root's first. The last layer may be unfinished.
	Layers []int64
}

// Round is one pass of iterative deepening.
type Round struct {
	Bound               float64 // on the depth, or on f
	Expanded, Generated int64
}

// Result is the outcome of a search.
type Result struct {
	Status    Status
	Cause     Cause     // when Stopped
	Algorithm Algorithm // what ran, so never Auto
	Heuristic Heuristic // empty if the algorithm takes none
	// BeganWith is the heuristic of the first Rounds, if Auto changed from it to Heuristic on the way.
	BeganWith Heuristic

	Moves   []model.Move // when Solved; when Stuck, the way to the board on which it is
	Cost    int          // of a solution; its length, unless the puzzle has tile costs
	Optimal bool         // whether the method guarantees that no solution costs less
	// LowerBound is a cost that the search has shown no solution to be under, or 0.
	// A search that is Stopped has one too.
	LowerBound int

	Counts
	Elapsed time.Duration // the search alone, without preparing tables

	// ExpandedAt counts the nodes that each Side expanded at each depth, if Options.CountDepths asked for that.
	// It stays empty for the beam, and for IDA*'s tuned kernels, which run above nine cells.
	ExpandedAt [2][]int64

	// Trees, indexed by Side, has one entry after BFS and two after a bidirectional search,
	// whose sides met on the board that Meeting moves lead to.
	Trees   []Tree
	Meeting int
	// Rounds lists the passes of IterativeDeepening and IDAStar. The last may be unfinished.
	Rounds []Round
}

// GaveUp reports whether the algorithm itself ended the search without an answer, so
// that more time or memory would not help.
func (r Result) GaveUp() bool { return r.Cause == Stuck || r.Cause == DepthLimit }

func (r *Result) addExpansion(side Side, depth int) {
	for len(r.ExpandedAt[side]) <= depth {
		r.ExpandedAt[side] = append(r.ExpandedAt[side], 0)
	}
	r.ExpandedAt[side][depth]++
}
