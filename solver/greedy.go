package solver

// greedy always expands the waiting node with the lowest h, however long the path to it.
func greedy(s *search) {
	frontier := newFrontier(s)
	defer frontier.Release()
	start := s.addRoot(s.puzzle.Start, FromStart)
	frontier.add(start, 0, s.hOf(start))

	for id := frontier.Pop(); !s.foundGoal(id) && s.mayExpand(); id = frontier.Pop() {
		for _, child := range s.expand(id) {
			if child.IsNew() {
				h := s.h(child)
				frontier.add(s.keep(child, h), s.gOf(id)+s.moveCost(child), h)
			} else {
				s.drop(child)
			}
		}
		s.updatePeakFrontier()
	}
}
