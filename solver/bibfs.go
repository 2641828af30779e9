package solver

// bidirectionalBFS grows one tree from the start and one from the goal, a whole
// layer at a time, on the side whose frontier is smaller.
//
// The first meeting is a shortest path. When a layer begins, the trees hold
// every board within a and b moves of their roots and share none, so no path is
// as short as a+b; and any meeting in this layer makes a path of a+b+1.
func bidirectionalBFS(s *search) {
	forward := s.rootLayer(s.puzzle.Start, FromStart)
	backward := s.rootLayer(s.puzzle.Goal, FromGoal)
	if s.foundGoal(forward.first) {
		return
	}

	for !s.ended() {
		if forward.size() <= backward.size() {
			forward = expandLayer(s, forward)
		} else {
			backward = expandLayer(s, backward)
		}
	}
}

// expandLayer expands one side's frontier, and returns its next. It ends early if the sides meet or a limit is reached.
func expandLayer(s *search, frontier layer) layer {
	next := s.beginLayer(frontier.side)
	for node := frontier.first; node < frontier.end && s.mayExpand(); node++ {
		for _, child := range s.expand(node) {
			switch {
			case child.IsNew():
				s.keep(child, noEstimate)
			case s.sideOf(child.Existing) == frontier.side:
				s.drop(child)
			default: // the other side has reached this board
				s.meet(node, child)
				return s.endLayer(next)
			}
		}
		s.updatePeakFrontier()
	}
	return s.endLayer(next)
}
