package solver

import "slidewise/solver/internal/store"

// breadthFirst expands nodes in the order in which they were kept. That is the
// order of their IDs, so the store itself is the queue.
func breadthFirst(s *search) {
	for id := s.addRoot(s.puzzle.Start, FromStart); !s.foundGoal(id) && s.mayExpand(); id++ {
		if expandBlindly(s, id) {
			break
		}
	}
	s.describeTree()
}

// expandBlindly keeps the children whose boards are new, and reports whether one of them ended the search.
func expandBlindly(s *search, id store.ID) bool {
	for _, child := range s.expand(id) {
		if !child.IsNew() {
			s.drop(child)
		} else if kept := s.keep(child, noEstimate); s.options.GoalTest == OnGenerate && s.foundGoal(kept) {
			break
		}
	}
	s.updatePeakFrontier()
	return s.result.Status == Solved
}

func (s *search) describeTree() {
	tree := Tree{Expanded: s.counts.Expanded, Generated: s.counts.Generated}
	for id := range s.nodes.Len() {
		tree.countBoard(s.nodes.Node(id).Depth)
	}
	s.result.Trees = []Tree{tree}
}

// countBoard counts a board. No layer may be skipped.
func (t *Tree) countBoard(depth int32) {
	if int(depth) == len(t.Layers) {
		t.Layers = append(t.Layers, 0)
	}
	t.Layers[depth]++
	t.Stored++
}
