package suboptimal

import (
	"math/bits"

	"slidewise/model"
)

// history has, for each depth, a bit for each move of each board: whether the beam kept that child.
// A layer's boards are in the order of those bits, so half a byte a board is enough to find the way back.
type history [][]uint64

// addLayer adds a layer, given how many boards the one before it had.
func (h history) addLayer(nodes []node, parents int) history {
	kept := make([]uint64, (4*parents+63)/64)
	for _, n := range nodes {
		bit := 4*uint(n.parent) + uint(n.move)
		kept[bit/64] |= 1 << (bit % 64)
	}
	return append(h, kept)
}

// movesTo returns the moves from the start to a board of the last layer.
func (h history) movesTo(index int) []model.Move {
	moves := make([]model.Move, len(h))
	for depth := len(h) - 1; depth >= 0; depth-- {
		bit := nthBit(h[depth], index)
		moves[depth], index = model.Move(bit%4), bit/4
	}
	return moves
}

// nthBit returns the place of the bit that is set and has n set bits before it.
func nthBit(words []uint64, n int) int {
	at := 0
	for ; n >= bits.OnesCount64(words[at]); at++ {
		n -= bits.OnesCount64(words[at])
	}
	word := words[at]
	for range n {
		word &= word - 1
	}
	return 64*at + bits.TrailingZeros64(word)
}
