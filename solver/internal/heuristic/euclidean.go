package heuristic

import (
	"math"

	"slidewise/model"
)

type euclidean struct {
	cells  int
	length []float64 // by tile, then cell
}

// Euclidean adds up the straight lines from each tile to its home. Its values have thousandths.
func Euclidean(goal model.Board, cost model.Cost) Heuristic {
	cells, cols := goal.Size().Cells(), goal.Size().Cols
	e := &euclidean{cells, make([]float64, cells*cells)}
	for tile := 1; tile < cells; tile++ {
		home := goal.Cell(tile)
		for cell := range cells {
			line := math.Hypot(float64(cell/cols-home/cols), float64(cell%cols-home%cols))
			e.length[tile*cells+cell] = float64(cost.Of(tile)) * line
		}
	}
	return e
}

func (e *euclidean) sum(tiles []uint8) (total float64) {
	for cell, tile := range tiles {
		total += e.length[int(tile)*e.cells+cell]
	}
	return total
}

func (e *euclidean) Of(tiles []uint8) Value { return Rounded(e.sum(tiles)) }

// After adds up afresh, so that rounding errors do not gather along a path.
func (e *euclidean) After(_ Value, tiles []uint8, from, blank uint8) Value {
	length := e.length[int(tiles[from])*e.cells:]
	return Rounded(e.sum(tiles) + length[blank] - length[from])
}

func (e *euclidean) Explain(tiles []uint8) Working {
	lengths := make([]float64, len(tiles))
	for cell, tile := range tiles {
		lengths[cell] = Rounded(e.length[int(tile)*e.cells+cell]).WithFraction()
	}
	return Working{Shares: lengths}
}
