package kernel

import (
	"math"

	"slidewise/solver/internal/heuristic"
	"slidewise/solver/internal/store"
)

// A node's packed field holds its blankState, its depth, and how many more moves may raise f. Below 0 it is cut off.
const (
	oneDeeper = 1 << 8
	oneSlack  = 1 << 16
)

type node struct {
	board  uint64
	packed int64
}

// branch makes one child from its parent by two additions.
type branch struct {
	from   uint64 // the bit at which the tile lies
	shift  uint64
	packed [MaxCells]int32 // by tile, what the move adds to that field
}

// branchSet is a blankState's branches, the last to be tried first. Those that it lacks always cut off.
type branchSet struct {
	count    int64
	branches [4]branch
}

// pending holds the nodes that wait beside the current path: at most two at each depth but the first.
type pending [4 * maxDepth]node

// push writes a child in any case, and keeps it only if it is within the bound.
// Whether it is cannot be predicted, so there is no branch.
func (p *pending) push(top uint64, parent node, b *branch) uint64 {
	tile := parent.board >> (b.from & 63) & 15
	packed := parent.packed + int64(b.packed[tile])
	p[top%uint64(len(p))] = node{parent.board + tile*b.shift, packed}
	return top + uint64(^packed)>>63
}

// Manhattan returns the rounds of IDA* with that heuristic.
func Manhattan(s *Search, h heuristic.Heuristic) Round {
	branchSets := new([blankStates]branchSet)
	tiles := make([]uint8, len(s.Start))
	s.eachBlankState(func(at blankState, steps []store.Step) {
		f := &branchSets[at]
		f.count = int64(len(steps))
		for i := range f.branches {
			for tile := range tiles {
				f.branches[i].packed[tile] = math.MinInt32
			}
		}
		for i, step := range steps {
			b := &f.branches[len(steps)-1-i]
			b.from, b.shift = 4*uint64(step.To), shift(step.To, at.blank())
			for tile := range tiles {
				tiles[step.To] = uint8(tile)
				rise := int32(h.After(heuristic.Value{H: 1}, tiles, step.To, at.blank()).H) / 2
				b.packed[tile] = int32(blankStateOf(step.To, step.Move)) - int32(at) + oneDeeper - rise*oneSlack
			}
		}
	})
	estimate := int(h.Of(s.Start).H)
	return func(bound int) bool {
		slack := int64((bound - estimate) / BoundStep * oneSlack)
		return s.manhattanRound(branchSets, node{pack(s.Start), slack + int64(s.rootState())})
	}
}

func (s *Search) manhattanRound(branchSets *[blankStates]branchSet, root node) bool {
	var waiting pending
	waiting[0] = root
	goal := pack(s.Goal)
	for top := uint64(1); top > 0; {
		top--
		n := waiting[top%uint64(len(waiting))]
		depth := int(uint8(n.packed / oneDeeper))
		s.path[depth] = blankState(n.packed)
		if depth > s.Deepest {
			s.Deepest = depth
		}
		if n.board == goal || s.Expanded&(s.PollEvery-1) == 0 && !s.MayExpand() {
			return s.end(depth, n.board == goal)
		}
		f := &branchSets[n.packed&(blankStates-1)]
		s.Expanded++
		s.Generated += f.count
		top = waiting.push(top, n, &f.branches[0])
		top = waiting.push(top, n, &f.branches[1])
		top = waiting.push(top, n, &f.branches[2])
		if f.count == 4 {
			top = waiting.push(top, n, &f.branches[3])
		}
	}
	return false
}
