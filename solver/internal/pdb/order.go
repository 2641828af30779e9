package pdb

import "math/bits"

// An order is the Cantor rank of a group's tiles, read from their cells row by row.
// A sideways move keeps it. A vertical move carries one tile past a few others.

// reorderings tells what becomes of each order when the tile at place i goes to place j.
type reorderings struct {
	next  []uint16
	start [maxGroup * maxGroup]uint32 // in next, by i and j; 0 is the move that passes no tile
}

func factorial(n int) int {
	if n < 2 {
		return 1
	}
	return n * factorial(n-1)
}

// newReorderings covers the moves that pass up to that many tiles.
func newReorderings(tiles, passed int) reorderings {
	orders := factorial(tiles)
	t := reorderings{next: make([]uint16, orders, orders*(1+2*tiles*passed))}
	for order := range t.next {
		t.next[order] = uint16(order)
	}
	for reach := 1; reach <= passed; reach++ {
		for i := range tiles {
			if j := i + reach; j < tiles {
				t.extend(i, j-1, j, tiles)
			}
			if j := i - reach; j >= 0 {
				t.extend(i, j+1, j, tiles)
			}
		}
	}
	return t
}

// extend makes the reordering from i to j out of that from i to the place beside j.
func (t *reorderings) extend(i, beside, j, tiles int) {
	t.start[i*maxGroup+j] = uint32(len(t.next))
	if beside != i {
		last := t.reordering(beside, j)
		for _, order := range t.reordering(i, beside)[:factorial(tiles)] {
			t.next = append(t.next, last[order])
		}
		return
	}
	// Exchanging two neighbours changes only their two digits of the rank.
	later := tiles - 1 - min(i, j)
	high, low := factorial(later), factorial(later-1)
	for order := range factorial(tiles) {
		a, b := order/high%(later+1), order%high/low
		rest := order - a*high - b*low
		if a > b {
			a, b = b, a-1
		} else {
			a, b = b+1, a
		}
		t.next = append(t.next, uint16(rest+a*high+b*low))
	}
}

// reordering returns, by order, the order after the tile at place i has gone to place j.
func (t *reorderings) reordering(i, j int) []uint16 { return t.next[t.start[i*maxGroup+j]:] }

// orderOf ranks the members, numbered from 0, that stand in some cells.
func orderOf(cells cellSet, memberAt *[MaxCells]uint8) uint16 {
	order, left := 0, cells.count()
	var read uint8
	for cell := range cells.all() {
		member := memberAt[cell]
		order = order*left + int(member) - bits.OnesCount8(read&(1<<member-1))
		left, read = left-1, read|1<<member
	}
	return uint16(order)
}
