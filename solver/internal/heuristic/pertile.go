package heuristic

import "slidewise/model"

// perTile is a heuristic in which a tile's share depends only on its own cell.
type perTile struct {
	cells int
	cost  []uint8 // by tile, then cell
}

func newPerTile(goal model.Board, cost func(cell, home int) int) *perTile {
	cells := goal.Size().Cells()
	p := &perTile{cells, make([]uint8, cells*cells)}
	for tile := 1; tile < cells; tile++ {
		home := goal.Cell(tile)
		for cell := range cells {
			p.cost[tile*cells+cell] = uint8(cost(cell, home))
		}
	}
	return p
}

// Manhattan adds up the rows and columns between each tile and its home.
func Manhattan(goal model.Board) Heuristic {
	cols := goal.Size().Cols
	return newPerTile(goal, func(cell, home int) int {
		return abs(cell/cols-home/cols) + abs(cell%cols-home%cols)
	})
}

// Misplaced counts the tiles that are not at home.
func Misplaced(goal model.Board) Heuristic {
	return newPerTile(goal, func(cell, home int) int { return min(abs(cell-home), 1) })
}

func (p *perTile) Shares(tiles []uint8) []int {
	shares := make([]int, len(tiles))
	for cell, tile := range tiles {
		shares[cell] = int(p.cost[int(tile)*p.cells+cell])
	}
	return shares
}

func (p *perTile) After(h int, tiles []uint8, from, blank uint8) int {
	cost := p.cost[int(tiles[from])*p.cells:]
	return h - int(cost[from]) + int(cost[blank])
}

func abs(n int) int { return max(n, -n) }
