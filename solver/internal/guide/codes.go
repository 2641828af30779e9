package guide

import "slidewise/model"

// offset is how many rows and columns a tile must travel to its home.
type offset struct{ rows, cols int }

const (
	farthest = model.MaxSide - 1
	span     = 2*farthest + 1
	offsets  = span * span
)

// index numbers the offsets so that the numbers subtract as the offsets do.
func (o offset) index() int { return o.rows*span + o.cols + offsets/2 }

func offsetAt(index int) offset { return offset{index/span - farthest, index%span - farthest} }

// alphabet codes a cell by its tile's offset, clipped to this many rows and columns either way.
type alphabet int

const (
	fine   alphabet = 3 // for pairs of neighbours; boards hold these codes
	coarse alphabet = 1 // for windows of 2×2 cells
)

// Every alphabet starts with the two codes that are no tile.
const (
	edge uint8 = iota
	blank
	firstTile
)

func (a alphabet) side() int { return 2*int(a) + 1 }

func (a alphabet) size() uint8 { return firstTile + uint8(a.side()*a.side()) }

func (a alphabet) code(o offset) uint8 {
	clip := func(n int) int { return min(max(n, -int(a)), int(a)) + int(a) }
	return firstTile + uint8(clip(o.rows)*a.side()+clip(o.cols))
}

func (a alphabet) offset(code uint8) offset {
	n := int(code - firstTile)
	return offset{n/a.side() - int(a), n%a.side() - int(a)}
}

// fineCode goes by an offset's index, and coarseCode by a fine code.
var fineCode, coarseCode = func() (byOffset [offsets]uint8, byFine [256]uint8) {
	byFine[blank] = blank
	for i := range byOffset {
		byOffset[i] = fine.code(offsetAt(i))
		byFine[byOffset[i]] = coarse.code(offsetAt(i))
	}
	return byOffset, byFine
}()

// symmetry is one of the eight ways to turn or mirror a board. Its three bits say which steps to take.
type symmetry uint8

const symmetries symmetry = 8

func (s symmetry) offset(o offset) offset {
	if s&1 != 0 {
		o.rows = -o.rows
	}
	if s&2 != 0 {
		o.cols = -o.cols
	}
	if s&4 != 0 {
		o.rows, o.cols = o.cols, o.rows
	}
	return o
}

func (s symmetry) code(a alphabet, code uint8) uint8 {
	if code < firstTile {
		return code
	}
	return a.code(s.offset(a.offset(code)))
}
