package solver

// aStar always expands the waiting node with the lowest f = g + weight·h. The
// puzzle is solvable, so the frontier cannot run out before the goal is taken.
func aStar(s *search) {
	frontier := newFrontier(s)
	defer frontier.Release()
	start := s.addRoot(s.puzzle.Start, FromStart)
	frontier.add(start, 0, s.hOf(start))

	for {
		node := frontier.takeLowest()
		if s.foundGoal(node) || !s.mayExpand() {
			return
		}
		g := s.gOf(node)
		for _, child := range s.expand(node) {
			// Keep a child whose board is new, or that reaches it by a cheaper path than before.
			if cost := g + s.moveCost(child); child.IsNew() || cost < s.gOf(child.Existing) {
				h := s.h(child)
				frontier.add(s.keep(child, h), cost, h)
			} else {
				s.drop(child)
			}
		}
		s.updatePeakFrontier()
	}
}
