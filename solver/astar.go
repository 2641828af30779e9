package solver

import "slidewise/solver/internal/store"

// aStar always expands the waiting node with the lowest f = g + weight·h. The
// puzzle is solvable, so the frontier cannot run out before the goal is taken.
func aStar(s *search) {
	frontier := newFrontier(s)
	defer frontier.Release()
	start := s.addRoot(s.puzzle.Start, FromStart)
	frontier.add(start, 0, s.nodes.Node(start).Value)

	for {
		id := frontier.Pop()
		node := s.nodes.Node(id)
		if node.State == store.Replaced {
			continue // a cheaper path to its board came while it waited
		}
		if s.foundGoal(id) || !s.mayExpand() {
			return
		}
		g := node.G + 1
		children := s.expand(id)
		for i := range children {
			child := &children[i]
			if child.Existing != store.None && s.nodes.Node(child.Existing).G <= g {
				s.drop(child)
				continue
			}
			h := s.h(child)
			frontier.add(s.keep(child, h), g, h)
		}
		s.updatePeakFrontier()
	}
}
