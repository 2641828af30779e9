package solver

import (
	"slices"

	"slidewise/model"
	"slidewise/solver/internal/store"
)

// layer is one side's frontier. A layer's nodes are kept one after another, so it is a range of IDs.
type layer struct {
	side       Side
	first, end store.ID
	before     Counts // the search's, when the layer was begun
}

func (l layer) size() int64 { return int64(l.end - l.first) }

// rootLayer begins a side's tree. The start's must come first.
func (s *search) rootLayer(board model.Board, side Side) layer {
	root := s.addRoot(board, side)
	s.result.Trees = append(s.result.Trees, Tree{Stored: 1, Layers: []int64{1}})
	return layer{side: side, first: root, end: root + 1}
}

// beginLayer begins a layer, which will hold every node that is kept until endLayer.
func (s *search) beginLayer(side Side) layer {
	return layer{side: side, first: s.nodes.Len(), before: s.counts}
}

// endLayer returns the finished layer, and credits its side's tree with the work that made it.
func (s *search) endLayer(l layer) layer {
	l.end = s.nodes.Len()
	tree := &s.result.Trees[l.side]
	tree.Expanded += s.counts.Expanded - l.before.Expanded
	tree.Generated += s.counts.Generated - l.before.Generated
	if l.size() > 0 {
		tree.Stored += l.size()
		tree.Layers = append(tree.Layers, l.size())
	}
	return l
}

// meet ends the search with the path through a child whose board the other side holds.
func (s *search) meet(parent store.ID, child *store.Child) {
	s.updatePeakFrontier()
	s.counts.Generated++
	s.tellChild(Met, child, store.None)
	s.join(s.sideOf(parent), append(s.nodes.Moves(parent), child.Move), s.nodes.Moves(child.Existing))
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
