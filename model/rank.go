package model

import (
	"fmt"
	"math/bits"
	"slices"
)

// maxRankedCells is the most cells whose arrangements can be numbered in 64 bits.
const maxRankedCells = 20

// Rank returns the Cantor rank: the board's place, from 0, among all boards of
// its size in dictionary order, with the blank as 0. It reports false above 20
// cells, where ranks outgrow 64 bits.
func (b Board) Rank() (uint64, bool) {
	if len(b.tiles) > maxRankedCells {
		return 0, false
	}
	var rank uint64
	var before uint32 // a bit for each tile in an earlier cell
	for cell := range len(b.tiles) {
		tile := b.tiles[cell]
		smallerAfter := int(tile) - bits.OnesCount32(before&(1<<tile-1))
		rank = rank*uint64(len(b.tiles)-cell) + uint64(smallerAfter)
		before |= 1 << tile
	}
	return rank, true
}

// RankDigits counts, for each cell, the smaller tiles after it. The Cantor rank
// is the sum of each count times the factorial of the number of cells after it.
func (b Board) RankDigits() []int {
	digits := make([]int, len(b.tiles))
	for cell := range digits {
		for later := cell + 1; later < len(digits); later++ {
			if b.tiles[later] < b.tiles[cell] {
				digits[cell]++
			}
		}
	}
	return digits
}

// Unrank returns the board of a size that has the given Cantor rank.
func Unrank(size Size, rank uint64) (Board, error) {
	if err := size.Check(); err != nil {
		return Board{}, err
	}
	cells := size.Cells()
	if cells > maxRankedCells {
		return Board{}, fmt.Errorf("ranks go up to %d cells, and a %v board has %d", maxRankedCells, size, cells)
	}
	tiles, rest := make([]int, cells), rank
	for i := cells - 1; i >= 0; i-- {
		base := uint64(cells - i)
		tiles[i], rest = int(rest%base), rest/base
	}
	if rest > 0 {
		return Board{}, fmt.Errorf("no %v board has rank %d", size, rank)
	}
	// Each digit picks among the tiles not yet placed.
	unused := BlankFirst.Board(size).Tiles()
	for i, digit := range tiles {
		tiles[i] = unused[digit]
		unused = slices.Delete(unused, digit, digit+1)
	}
	return boardOf(size, tiles), nil
}
