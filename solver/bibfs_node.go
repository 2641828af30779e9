package solver

import "slidewise/solver/internal/store"

// alternateNodes is bidirectional BFS in which the sides take one node each in
// turn, and stop on taking a node whose board the other side holds.
//
// That is a shortest path too. A shorter one would have two neighbouring boards
// that were taken before now, one by each side, and whichever went second was held by both.
func alternateNodes(s *search) {
	queues := [...][]store.ID{{s.addRoot(s.puzzle.Start, FromStart)}, {s.addRoot(s.puzzle.Goal, FromGoal)}}
	trees := []Tree{{Stored: 1, Layers: []int64{1}}, {Stored: 1, Layers: []int64{1}}}
	s.result.Trees = trees
	if s.foundGoal(queues[FromStart][0]) {
		return
	}
	twins := map[store.ID]store.ID{} // the other side's node for the same board

	for side := FromStart; ; side = 1 - side {
		id := queues[side][0]
		queues[side] = queues[side][1:]
		if twin, met := twins[id]; met {
			s.tellNode(Reached, id, twin)
			s.join(side, s.nodes.Moves(id), s.nodes.Moves(twin))
			return
		}
		if !s.mayExpand() {
			return
		}
		children := s.expand(id)
		trees[side].Expanded++
		trees[side].Generated += int64(len(children))
		for _, child := range children {
			kept := s.nodes.Len()
			switch _, bothHold := twins[child.Existing]; {
			case child.IsNew():
				s.keep(child, noEstimate)
			case bothHold || s.sideOf(child.Existing) == side:
				s.drop(child)
				continue
			default:
				s.keepAsWell(Kept, child, noEstimate)
				twins[kept], twins[child.Existing] = child.Existing, kept
			}
			queues[side] = append(queues[side], kept)
			trees[side].countBoard(s.node.Depth + 1)
		}
		s.updatePeakFrontier()
	}
}
