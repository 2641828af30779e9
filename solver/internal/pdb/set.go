// Package pdb builds and reads additive pattern databases, for boards of up to 16 cells.
//
// The tiles are split into groups. For each, a table gives the fewest moves that its own
// tiles must make, given where the blank is shut in by them. No move is counted twice, so the sum never overestimates.
//
// Tables belong to cells and not to tile numbers, so goals that differ only in
// their numbering, or by a turn or a flip, share them.
package pdb

import (
	"slices"

	"slidewise/model"
	"slidewise/solver/internal/pages"
)

const (
	// MaxCells is the most that a board with tables may have.
	MaxCells = 16
	// MaxGroups is the most tables in a Set.
	MaxGroups = 3

	maxGroup = 8
)

// LargeSize is the only one that has large tables.
var LargeSize = model.Size{Rows: 4, Cols: 4}

// Key names a set of tables.
type Key struct {
	Size  model.Size // never wider than tall, so that a vertical move passes few tiles
	Home  int        // of the blank: the lowest cell that a turn or a flip can bring it to
	Large bool
}

// groups splits the cells other than the blank's home.
func (k Key) groups() []cellSet {
	if k.Size == LargeSize {
		// The best splits known for a blank in the corner. Elsewhere it trades places with a tile.
		groups := []cellSet{cellsOf(3, 6, 7, 10, 11, 15), cellsOf(1, 2, 4, 5, 8, 9), cellsOf(12, 13, 14)}
		if k.Large {
			groups = []cellSet{cellsOf(1, 2, 3, 4, 5, 6, 7), cellsOf(8, 9, 10, 11, 12, 13, 14, 15)}
		}
		for g, group := range groups {
			if group&cellsOf(k.Home) != 0 {
				groups[g] ^= cellsOf(0, k.Home)
			}
		}
		return groups
	}
	// Two tiles or more stay outside each group. Swapping them mends the parity, so every entry can be reached.
	var cells []int
	for cell := range k.Size.Cells() {
		if cell != k.Home {
			cells = append(cells, cell)
		}
	}
	var groups []cellSet
	for chunk := range slices.Chunk(cells, min(6, (len(cells)+1)/2, len(cells)-2)) {
		groups = append(groups, cellsOf(chunk...))
	}
	return groups
}

func cellsOf(cells ...int) (set cellSet) {
	for _, cell := range cells {
		set |= 1 << cell
	}
	return set
}

// Set is the tables of all the groups.
type Set struct {
	Key
	Tables []*Table
	Words  []uint64 // the bits of them all, to save or load
}

// NewSet returns empty tables, to Build or to load. They stay in memory until Free.
func NewSet(key Key) (*Set, error) {
	s, layouts, words := &Set{Key: key}, map[int]*layout{}, 0
	for _, homes := range key.groups() {
		if layouts[homes.count()] == nil {
			layouts[homes.count()] = newLayout(key.Size, homes.count())
		}
		t := &Table{layout: *layouts[homes.count()], homes: homes, home: uint8(key.Home)}
		s.Tables, words = append(s.Tables, t), words+len(t.rows)*t.words
	}
	rest, err := pages.New(words)
	if err != nil {
		return nil, err
	}
	s.Words = rest
	for _, t := range s.Tables {
		t.bits, rest = rest[:len(t.rows)*t.words], rest[len(t.rows)*t.words:]
	}
	return s, nil
}

// Free gives back the memory of tables that nothing reads.
func (s *Set) Free() { pages.Free(s.Words) }
