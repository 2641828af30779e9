package store

import "sync"

const (
	maxRankedCells = 9
	rankSlots      = 362880 // 9!
)

// as3x3 fills a smaller board up to nine cells. The new tiles are the lowest, and stand first and in order,
// so the rank stays the same.
func (k key) as3x3(cells int) key {
	added := key(maxRankedCells - cells)
	raised := k + added*(0x111111111>>(4*added))
	return raised<<(4*added) | 0x876543210&(1<<(4*added)-1)
}

// rank3x3 is model.Board.Rank in three look-ups, because a 3×3 search does little else. The
// digits of the first four cells depend only on those four, and the digits of
// the last four only on those; the centre's counts the last four's smaller tiles.
func (k key) rank3x3() uint32 {
	last := rankParts.last[uint16(k>>20)]
	return rankParts.first[uint16(k)] + last>>(k>>16&15*3&31)&7*24 + last>>27
}

var rankParts struct {
	first [1 << 16]uint32
	last  [1 << 16]uint32 // three bits for each tile that the centre may hold, then five for the rank of the four
}

var fillRankParts = sync.OnceFunc(func() {
	for four := range 1 << 16 {
		tiles := [4]uint32{uint32(four & 15), uint32(four >> 4 & 15), uint32(four >> 8 & 15), uint32(four >> 12)}
		if max(tiles[0], tiles[1], tiles[2], tiles[3]) > 8 {
			continue
		}
		for i, tile := range tiles {
			rankParts.first[four] += (tile - countBelow(tile, tiles[:i])) * [...]uint32{40320, 5040, 720, 120}[i]
			rankParts.last[four] += countBelow(tile, tiles[i+1:]) * [...]uint32{6, 2, 1, 0}[i] << 27
		}
		for centre := range uint32(9) {
			rankParts.last[four] |= countBelow(centre, tiles[:]) << (3 * centre)
		}
	}
})

func countBelow(tile uint32, others []uint32) uint32 {
	var count uint32
	for _, other := range others {
		if other < tile {
			count++
		}
	}
	return count
}

// rankIndex finds a node by its board's Cantor rank. Most boards looked up are
// new, and one bit a rank tells so without leaving the processor's cache.
// Clearing those bits also empties the index.
type rankIndex struct {
	held [rankSlots / 64]uint64
	ids  [rankSlots]ID
}

func (x *rankIndex) get(rank uint32) ID {
	if x.held[rank/64]>>(rank%64)&1 == 0 {
		return None
	}
	return x.ids[rank]
}

func (x *rankIndex) set(rank uint32, id ID) {
	x.held[rank/64] |= 1 << (rank % 64)
	x.ids[rank] = id
}
