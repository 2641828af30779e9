package solver

import (
	"slices"

	"slidewise/model"
	"slidewise/solver/internal/store"
)

// layer is one side's frontier. A layer's nodes are kept one after another, so it is a range of IDs.
type layer struct{ first, end store.ID }

func (l layer) size() int64 { return int64(l.end - l.first) }

// bidirectionalBFS grows one tree from the start and one from the goal, a whole
// layer at a time, on the side whose frontier is smaller.
//
// The first meeting is a shortest path. When a layer begins, the trees hold
// every board within a and b moves of their roots and share none, so no path is
// as short as a+b; and any meeting in this layer makes a path of a+b+1.
func bidirectionalBFS(s *search) {
	if s.options.Alternate == ByNode {
		alternateNodes(s)
		return
	}
	start, goal := s.addRoot(s.puzzle.Start, FromStart), s.addRoot(s.puzzle.Goal, FromGoal)
	frontiers := [...]layer{FromStart: {start, start + 1}, FromGoal: {goal, goal + 1}}
	s.result.Trees = []Tree{{Stored: 1, Layers: []int64{1}}, {Stored: 1, Layers: []int64{1}}}
	if s.foundGoal(start) {
		return
	}

	for s.result.Status == "" {
		side := FromStart
		if frontiers[FromGoal].size() < frontiers[FromStart].size() {
			side = FromGoal
		}
		before, first := s.counts, s.nodes.Len()
		expandLayer(s, frontiers[side], side)
		frontiers[side] = layer{first, s.nodes.Len()}
		s.result.Trees[side].addLayer(before, s.counts)
	}
}

// expandLayer ends early if the sides meet or a limit is reached.
func expandLayer(s *search, frontier layer, side Side) {
	for id := frontier.first; id < frontier.end && s.mayExpand(); id++ {
		children := s.expand(id)
		for i := range children {
			switch child := &children[i]; {
			case child.Existing == store.None:
				s.keep(child, noEstimate)
			case Side(s.nodes.Node(child.Existing).Side) == side:
				s.drop(child)
			default:
				s.updatePeakFrontier()
				joinTrees(s, id, child, side)
				return
			}
		}
		s.updatePeakFrontier()
	}
}

// joinTrees ends the search with the path through a child that the other side holds.
func joinTrees(s *search, parent store.ID, child *store.Child, side Side) {
	s.counts.Generated++
	s.tellChild(Met, child, store.None)
	s.join(side, append(s.nodes.Moves(parent), child.Move), s.nodes.Moves(child.Existing))
}

// join solves the puzzle with a side's path to a board, and the other side's.
func (s *search) join(side Side, own, other []model.Move) {
	fromStart, fromGoal := own, other
	if side == FromGoal {
		fromStart, fromGoal = fromGoal, fromStart
	}
	s.result.Meeting = len(fromStart)
	s.solved(appendUndone(fromStart, fromGoal))
}

// appendUndone appends the moves that walk a path backwards.
func appendUndone(moves, path []model.Move) []model.Move {
	moves = slices.Grow(moves, len(path))
	for _, move := range slices.Backward(path) {
		moves = append(moves, move.Opposite())
	}
	return moves
}

// addLayer credits a tree with the work done between two readings of the counts.
func (t *Tree) addLayer(before, after Counts) {
	t.Expanded += after.Expanded - before.Expanded
	t.Generated += after.Generated - before.Generated
	if size := after.Stored - before.Stored; size > 0 {
		t.Stored += size
		t.Layers = append(t.Layers, size)
	}
}
