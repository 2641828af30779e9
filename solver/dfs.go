package solver

import "slidewise/solver/internal/store"

// depthFirst always expands the newest node. Children are pushed in reverse, so
// that they come off the stack in the order in which they were produced.
func depthFirst(s *search) {
	frontier := stack{report: s.options.FrontierOrder}
	defer frontier.reportRest()
	frontier.push(s.addRoot(s.puzzle.Start, FromStart))

	for solved := false; !solved; {
		id, firstChild := frontier.pop(), s.nodes.Len()
		if s.foundGoal(id) || !s.mayExpand() {
			return
		}
		solved = expandBlindly(s, id)
		for child := s.nodes.Len() - 1; child >= firstChild; child-- {
			frontier.push(child)
		}
	}
}

// stack is a frontier that gives up its newest node.
type stack struct {
	ids    []store.ID
	report func(node int32) // Options.FrontierOrder, so it may be nil
}

func (s *stack) push(id store.ID) { s.ids = append(s.ids, id) }

func (s *stack) pop() store.ID {
	id := s.ids[len(s.ids)-1]
	s.ids = s.ids[:len(s.ids)-1]
	if s.report != nil {
		s.report(int32(id))
	}
	return id
}

func (s *stack) reportRest() {
	for s.report != nil && len(s.ids) > 0 {
		s.pop()
	}
}
