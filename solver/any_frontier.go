package solver

import (
	"slices"

	"slidewise/solver/internal/store"
)

// anyFrontier is a queue, a stack or a priority queue, for the one loop that serves all three.
type anyFrontier struct {
	add     func(siblings []store.ID) // in the order in which they were produced
	pop     func() store.ID
	release func()
}

func newAnyFrontier(s *search) anyFrontier {
	switch s.traits.Frontier {
	case QueueFrontier: // the store itself is the queue
		last := store.None
		pop := func() store.ID {
			last++
			return last
		}
		return anyFrontier{func([]store.ID) {}, pop, func() {}}
	case StackFrontier:
		waiting := &stack{report: s.options.FrontierOrder}
		add := func(siblings []store.ID) {
			for _, id := range slices.Backward(siblings) {
				waiting.push(id)
			}
		}
		return anyFrontier{add, waiting.pop, waiting.reportRest}
	}
	waiting := newFrontier(s)
	add := func(siblings []store.ID) {
		for _, id := range siblings {
			waiting.add(id, s.gOf(id), s.hOf(id))
		}
	}
	return anyFrontier{add, waiting.Pop, waiting.Release}
}
