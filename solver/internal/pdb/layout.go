package pdb

import (
	"iter"
	"math/bits"

	"slidewise/model"
	"slidewise/solver/internal/pages"
)

// cellSet has a bit for each cell.
type cellSet uint16

func (s cellSet) count() int { return bits.OnesCount32(uint32(s)) }

func (s cellSet) all() iter.Seq[uint8] {
	return func(yield func(uint8) bool) {
		for s != 0 && yield(uint8(bits.TrailingZeros16(uint16(s)))) {
			s &= s - 1
		}
	}
}

// row is the cells that a group's tiles stand on, and the region of the other cells that holds the blank.
// The blank moves freely within its region, since the other tiles' moves are not counted.
type row struct{ cells, region cellSet }

// layout numbers the ways that a group of so many tiles can stand: by row, and then by the
// order in which the tiles are read from their cells. Each row is a whole number of words.
type layout struct {
	beside [MaxCells]cellSet
	dark   cellSet // as on a chessboard
	rows   []row
	rowOf  *[MaxCells << MaxCells]uint16 // by cells, then the blank's cell
	orders int
	words  int // in a row
	reorderings
}

func newLayout(size model.Size, tiles int) *layout {
	l := &layout{
		rowOf:  (*[MaxCells << MaxCells]uint16)(pages.Aligned(MaxCells << MaxCells)),
		orders: factorial(tiles), reorderings: newReorderings(tiles, size.Cols-1),
	}
	l.words = (l.orders + 63) / 64
	for cell := range size.Cells() {
		l.dark |= cellSet(cell/size.Cols+cell%size.Cols) & 1 << cell
		for move := model.Up; move <= model.Right; move++ {
			if next, ok := size.Neighbour(cell, move); ok {
				l.beside[cell] |= 1 << next
			}
		}
	}
	for set := range 1 << size.Cells() {
		if cells := cellSet(set); cells.count() == tiles {
			l.addRows(cells, cellSet(1<<size.Cells()-1)&^cells)
		}
	}
	return l
}

func (l *layout) addRows(cells, free cellSet) {
	for free != 0 {
		region := free & -free
		for before := cellSet(0); region != before; {
			before = region
			for cell := range before.all() {
				region |= l.beside[cell] & free
			}
		}
		for blank := range region.all() {
			l.rowOf[int(cells)*MaxCells+int(blank)] = uint16(len(l.rows))
		}
		l.rows, free = append(l.rows, row{cells, region}), free&^region
	}
}

func (l *layout) row(cells cellSet, blank uint8) int {
	return int(l.rowOf[int(cells)*MaxCells+int(blank%MaxCells)])
}

// slides yields each move of a group's tile, from its cell into the blank's region.
func (l *layout) slides(r row) iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		for to := range r.region.all() {
			for from := range (l.beside[to] & r.cells).all() {
				if !yield(EdgeOf(from, to)) {
					return
				}
			}
		}
	}
}

// Edge is a tile's move from one cell into the next.
type Edge struct {
	both, beforeFrom, beforeTo cellSet
	from                       uint8
}

// EdgeOf prepares a move.
func EdgeOf(from, to uint8) Edge {
	return Edge{1<<from | 1<<to, 1<<from - 1, (1<<to - 1) &^ (1 << from), from}
}

// places returns the tile's place in reading order before and after the move.
func (e *Edge) places(cells cellSet) (i, j int) {
	return (cells & e.beforeFrom).count(), (cells & e.beforeTo).count()
}
