package suboptimal

import (
	"math"
	"math/bits"

	"slidewise/model"
	"slidewise/solver/internal/guide"
)

// node is a board of the beam, or a candidate for it.
type node struct {
	hash   uint64 // 0 for the goal
	value  int32  // what the guide says, less what it says of the start
	parent int32  // its place in the layer before
	bin    uint16 // its rank among the candidates, roughly
	move   model.Move
	blank  uint8
	behind uint8 // the parent's blank
}

// layer is the boards that a beam holds at one depth.
type layer struct {
	nodes, children     []node
	boards, spareBoards []uint8 // in the order of nodes
	seen                []uint32

	guide              *guide.Guide
	boardBytes         int
	neighbours         [256][4]uint8 // by cell and move; 0 for none
	homeKeys, cellKeys [256]uint64
}

// hashChange is what a tile adds to a board's hash by going from one cell to another.
func (l *layer) hashChange(home, from, to uint8) uint64 {
	return l.homeKeys[home] * (l.cellKeys[to] - l.cellKeys[from])
}

func (l *layer) board(index int32) guide.Board {
	return l.boards[int(index)*l.boardBytes:][:l.boardBytes]
}

// expand judges the children that are new, and returns how many it generated.
// If one is the goal, that is the only child.
// Its three short loops are faster than one, since the processor can then wait for many reads at once.
func (l *layer) expand() (generated int64) {
	children := l.children[:cap(l.children)]
	for i := range l.nodes {
		parent, board := &l.nodes[i], l.board(int32(i))
		for move, from := range &l.neighbours[parent.blank] {
			if from != 0 && from != parent.behind {
				child := &children[generated]
				child.hash = parent.hash + l.hashChange(l.guide.Home(board, from), from, parent.blank)
				child.value, child.parent = parent.value, int32(i)
				child.move, child.blank, child.behind = model.Move(move), from, parent.blank
				generated++
			}
		}
	}

	fresh, seen := 0, l.seen
	for i := range children[:generated] {
		hash := children[i].hash
		if hash == 0 {
			children[0], l.children = children[i], children[:1]
			return generated
		}
		slot, mark := &seen[int(hash>>33)&(len(seen)-1)], uint32(hash)|1
		children[fresh] = children[i]
		if *slot != mark {
			fresh++
		}
		*slot = mark
	}

	l.children = children[:fresh]
	for i := range l.children {
		child := &children[i]
		child.value += l.guide.Change(l.board(child.parent), child.blank, child.behind)
	}
	return generated
}

// advance makes the best children the layer.
func (l *layer) advance(width int) {
	l.nodes = appendBest(l.nodes[:0], l.children, width)
	boards := l.spareBoards[:0]
	for i := range l.nodes {
		n := &l.nodes[i]
		boards = append(boards, l.board(n.parent)...)
		l.guide.Slide(boards[i*l.boardBytes:], n.blank, n.behind)
	}
	l.boards, l.spareBoards = boards, l.boards
}

// crowdCost counts against a candidate for each doubling of those with the same blank. It keeps the beam varied.
const crowdCost = guide.Unit / 2

// appendBest keeps the candidates' order.
// It finds the best by counting them into narrow bins, and from the last bin it takes the first.
func appendBest(kept, candidates []node, width int) []node {
	if len(candidates) <= width {
		return append(kept, candidates...)
	}
	const binWidth, bins = guide.Unit / 32, 1024
	low, crowd := int32(math.MaxInt32), [256]uint32{}
	for i := range candidates {
		low = min(low, candidates[i].value)
		crowd[candidates[i].blank]++
	}
	var counts [bins]int32
	for i := range candidates {
		c := &candidates[i]
		c.bin = uint16(min((uint32(c.value-low)+crowdCost*uint32(bits.Len32(crowd[c.blank])))/binWidth, bins-1))
		counts[c.bin]++
	}
	cut := uint16(0)
	for ; width > int(counts[cut]); cut++ {
		width -= int(counts[cut])
	}
	for i := range candidates {
		if c := &candidates[i]; c.bin < cut {
			kept = append(kept, *c)
		} else if c.bin == cut && width > 0 {
			kept, width = append(kept, *c), width-1
		}
	}
	return kept
}
