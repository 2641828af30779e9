package solver

import "slidewise/solver/internal/store"

// depthFirst always expands the newest node. Children are pushed in reverse, so
// that they come off the stack in the order in which they were produced.
func depthFirst(s *search) {
	stack := []store.ID{s.plant(s.puzzle.Start, FromStart)}
	for {
		id, firstChild := stack[len(stack)-1], s.nodes.Len()
		stack = stack[:len(stack)-1]
		if s.reaches(id) || !s.mayExpand() || expandBlindly(s, id) {
			return
		}
		for child := s.nodes.Len() - 1; child >= firstChild; child-- {
			stack = append(stack, child)
		}
	}
}
