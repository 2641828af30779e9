package solver

import (
	"sort"

	"slidewise/solver/internal/store"
)

// breadthFirst expands nodes in the order in which they were kept. That is the
// order of their IDs, so the store itself is the queue.
func breadthFirst(s *search) {
	defer s.describeTree()
	for id := s.plant(s.puzzle.Start, FromStart); !s.reaches(id) && s.mayExpand(); id++ {
		children := s.expand(id)
		for i := range children {
			if child := &children[i]; child.Held == store.None {
				s.keep(child, 0)
			} else {
				s.drop(child)
			}
		}
		s.measureFrontier()
	}
}

// describeTree reports a one-way search by layers, whose nodes were kept in order of depth.
func (s *search) describeTree() {
	tree := Tree{Expanded: s.counts.Expanded, Generated: s.counts.Generated, Stored: s.counts.Stored}
	for first := 0; first < int(s.nodes.Len()); {
		depth := int32(len(tree.Layers))
		end := sort.Search(int(s.nodes.Len()), func(id int) bool { return s.nodes.Node(store.ID(id)).G > depth })
		tree.Layers, first = append(tree.Layers, int64(end-first)), end
	}
	s.result.Trees = []Tree{tree}
}
