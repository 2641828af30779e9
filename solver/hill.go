package solver

import "slidewise/solver/internal/store"

// climb is steepest-ascent hill climbing. It moves to the best child for as long as that lowers h, and never goes back.
func climb(s *search) {
	w, node := newPathSearch(s)
	for !w.foundGoalAt(&node) && s.mayExpand() {
		children := w.expandInto(&node, nil)
		best := firstLowest(children)
		better := best.value < node.value
		for i := range children {
			fate := CutOff
			if better && &children[i] == best {
				fate = Kept
			}
			w.tell(fate, &children[i], int32(store.None))
		}
		if !better {
			s.result.Status, s.result.Cause, s.result.Moves = Stopped, Stuck, w.moves
			return
		}
		w.enter(&node, best)
		node = *best
		s.reachDepth(int(node.depth))
	}
}
