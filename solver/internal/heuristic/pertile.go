package heuristic

import "slidewise/model"

// perTile is a heuristic in which a tile's share depends only on its own cell.
type perTile struct {
	cells int
	cost  []uint16 // by tile, then cell
}

func newPerTile(goal model.Board, firstTile int, cost func(cell, home int) int) *perTile {
	cells := goal.Size().Cells()
	p := &perTile{cells, make([]uint16, cells*cells)}
	for tile := firstTile; tile < cells; tile++ {
		home := goal.Cell(tile)
		for cell := range cells {
			p.cost[tile*cells+cell] = uint16(cost(cell, home))
		}
	}
	return p
}

// weighted multiplies each tile's share by what a move of that tile costs. Even on 10×10 the sum fits in H.
func (p *perTile) weighted(cost model.Cost) *perTile {
	for i := 0; cost != model.UnitCost && i < len(p.cost); i++ {
		p.cost[i] *= uint16(cost.Of(i / p.cells))
	}
	return p
}

func newManhattan(goal model.Board, firstTile int) *perTile {
	cols := goal.Size().Cols
	return newPerTile(goal, firstTile, func(cell, home int) int {
		return abs(cell/cols-home/cols) + abs(cell%cols-home%cols)
	})
}

// Manhattan adds up the rows and columns between each tile and its home.
func Manhattan(goal model.Board, cost model.Cost) Heuristic {
	return newManhattan(goal, 1).weighted(cost)
}

// ManhattanWithBlank counts the blank as a tile, and so may overestimate.
func ManhattanWithBlank(goal model.Board) Heuristic { return newManhattan(goal, model.Blank) }

// ManhattanByIndex splits the difference of two indexes into rows and columns, as if each row ran on into the next.
func ManhattanByIndex(goal model.Board) Heuristic {
	cols := goal.Size().Cols
	return newPerTile(goal, 1, func(cell, home int) int { return abs(cell-home)/cols + abs(cell-home)%cols })
}

// Misplaced counts the tiles that are not at home.
func Misplaced(goal model.Board, cost model.Cost) Heuristic {
	return newPerTile(goal, 1, misplaced).weighted(cost)
}

// MisplacedWithBlank counts the blank as a tile, and so may overestimate.
func MisplacedWithBlank(goal model.Board) Heuristic { return newPerTile(goal, model.Blank, misplaced) }

func misplaced(cell, home int) int { return min(abs(cell-home), 1) }

// Zero knows nothing.
func Zero(goal model.Board) Heuristic { return newPerTile(goal, 1, func(int, int) int { return 0 }) }

func (p *perTile) Of(tiles []uint8) Value {
	var v Value
	for cell, tile := range tiles {
		v.H += p.cost[int(tile)*p.cells+cell]
	}
	return v
}

func (p *perTile) After(before Value, tiles []uint8, from, blank uint8) Value {
	cost := p.cost[int(tiles[from])*p.cells:]
	return before.plus(int(cost[blank]) - int(cost[from]) + int(p.cost[from]) - int(p.cost[blank]))
}

func (p *perTile) Explain(tiles []uint8) Working {
	shares := make([]float64, len(tiles))
	for cell, tile := range tiles {
		shares[cell] = float64(p.cost[int(tile)*p.cells+cell])
	}
	return Working{Shares: shares}
}

func abs(n int) int { return max(n, -n) }
