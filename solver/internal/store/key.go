package store

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"math/bits"

	"slidewise/model"
)

// key stands for a board. Up to 16 cells it is the board itself, four bits a
// cell; above that it is a hash. Either way it is the XOR of one term for each
// tile, so a move updates it with two terms.
type key uint64

const maxPackedCells = 16

func (s *Store) keyOf(tile, cell uint8) key {
	if s.cells <= maxPackedCells || tile == model.Blank {
		return key(tile) << (4 * cell & 63)
	}
	return key(mix(uint64(tile)<<8 | uint64(cell)))
}

// tile returns what a packed board has in a cell.
func (k key) tile(cell uint8) uint8 { return uint8(k >> (4 * cell & 63) & 15) }

// slide moves a packed board's tile from its cell into the blank.
func (k key) slide(tile, from, blank uint8) key {
	return k ^ key(tile)<<(4*from&63) ^ key(tile)<<(4*blank&63)
}

const golden = 0x9e3779b97f4a7c15

// mix spreads every bit of x over the whole word.
func mix(x uint64) uint64 {
	x *= golden
	x = (x ^ x>>32) * golden
	return x ^ x>>29
}

// unpack writes a packed board's 16 cells, one to a byte.
func (k key) unpack(tiles []uint8) {
	binary.LittleEndian.PutUint64(tiles, nibblesToBytes(uint32(k)))
	binary.LittleEndian.PutUint64(tiles[8:], nibblesToBytes(uint32(k>>32)))
}

func nibblesToBytes(nibbles uint32) uint64 {
	x := uint64(nibbles)
	x = (x | x<<16) & 0x0000ffff0000ffff
	x = (x | x<<8) & 0x00ff00ff00ff00ff
	return (x | x<<4) & 0x0f0f0f0f0f0f0f0f
}

// Has reports whether a node's board is the one given. The open node stays open.
func (s *Store) Has(id ID, tiles []uint8) bool {
	if s.cells > maxPackedCells {
		return bytes.Equal(s.wideTiles(id), tiles)
	}
	var own [maxPackedCells]uint8
	s.Node(id).key.unpack(own[:])
	return bytes.Equal(own[:s.cells], tiles)
}

// Compare orders two nodes' boards as in a dictionary, with the blank as 0.
func (s *Store) Compare(a, b ID) int {
	if s.cells > maxPackedCells {
		return bytes.Compare(s.wideTiles(a), s.wideTiles(b))
	}
	first, second := s.Node(a).key, s.Node(b).key
	shift := bits.TrailingZeros64(uint64(first^second)) &^ 3 // to the first cell in which they differ
	return cmp.Compare(first>>shift&15, second>>shift&15)
}
