package solver

import (
	"math"

	"slidewise/solver/internal/store"
)

// bidirectionalAStar runs one A* from the start and one from the goal, and
// always expands the lowest priority of both, the start's on a tie.
//
// The first meeting need not be a shortest path, so the search goes on until the
// two least priorities show that no path is shorter than the best meeting.
// Neither frontier runs out: a side that came to the other's root would stop before taking it.
func bidirectionalAStar(s *search) {
	b := newBothEnds(s)
	defer b.release()
	if s.puzzle.Start == s.puzzle.Goal {
		s.foundGoal(b.ends[FromStart].next)
		return
	}
	best := meeting{length: math.MaxInt}

	for b.bound() < best.length {
		s.bound = max(s.bound, float64(b.bound()))
		if !s.mayExpand() {
			return
		}
		side := FromStart
		if b.ends[FromGoal].least < b.ends[FromStart].least {
			side = FromGoal
		}
		children := b.expand(side)
		g := s.node.Depth + 1
		for _, child := range children {
			own, other := b.existingNodes(child, side)
			if own != store.None && s.nodes.Node(own).Depth <= g {
				b.drop(child, own)
				continue
			}
			id := b.keep(child, own, other)
			if other != store.None && int(g+s.nodes.Node(other).Depth) < best.length {
				best.nodes[side], best.nodes[1-side], best.length = id, other, int(g+s.nodes.Node(other).Depth)
			}
		}
		b.findBest(side)
	}
	b.join(best)
}

// meeting is a board that both sides hold, and the length of the path through it.
type meeting struct {
	nodes  [2]store.ID // by side
	length int
}

// rank returns a node's priority. It takes the estimates to the far root and back
// to the side's own. They and the priority are in thousandths of a move.
func (r Ranking) rank(g int32, h, back int) int {
	made := 1000 * int(g)
	if r == BAE {
		return 2*made + h - back
	}
	return max(made+h, 2*made)
}

// bound returns a length that no path is under, unless the sides have already met on it.
//
// Such a path has a node waiting on each side, and their g's add up to no more than its length.
// For MM, one of them is at most halfway, so neither its f nor its 2g is above that length.
// For BAE, a consistent h makes their two priorities add up to at most twice that length.
func (b *bothEnds) bound() int {
	fromStart, fromGoal := b.ends[FromStart].least, b.ends[FromGoal].least
	if b.options.Priority == BAE {
		return (fromStart + fromGoal + 1999) / 2000
	}
	return (min(fromStart, fromGoal) + 999) / 1000
}
