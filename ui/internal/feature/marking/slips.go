package marking

import (
	"math/rand/v2"

	"slidewise/model"
)

// unit is one move in an estimate, which counts in tenths.
const unit = 10

// estimate is a heuristic that adds up a cost for each tile, the blank included, by the cell that it is in.
type estimate [][]int16

func (h estimate) of(board model.Board) (sum int16) {
	for cell, tile := range board.Tiles() {
		sum += h[tile][cell]
	}
	return sum
}

// slip is one way to miswrite Manhattan distance.
type slip int

const (
	blankCounted slip = iota
	firstCellMissed
	lastCellMissed
	tileLeftOut
	wrongHome
	weighted
	countedTwice
	oneTooHigh
	slipCount
)

// slipsOf returns the slips of the nth heuristic to try. Half of them count the blank, the commonest slip of all.
// The first have each other slip alone, and the later ones a second at random.
func slipsOf(n int, rng *rand.Rand) (slips []slip) {
	if n%2 == 0 {
		slips = append(slips, blankCounted)
	}
	slips = append(slips, slip(n/2)%slipCount)
	if n/2 >= int(slipCount) {
		slips = append(slips, slip(rng.IntN(int(slipCount))))
	}
	return slips
}

// slipped returns Manhattan distance with some slips, in tiles and cells that are drawn at random.
func slipped(goal model.Board, slips []slip, rng *rand.Rand) estimate {
	cells, cols := goal.Size().Cells(), goal.Size().Cols
	h := make(estimate, cells)
	aim := func(tile, home int) {
		for cell := range cells {
			across, down := home%cols-cell%cols, home/cols-cell/cols
			h[tile][cell] = int16(unit * (max(across, -across) + max(down, -down)))
		}
	}
	for tile := range h {
		h[tile] = make([]int16, cells)
		if tile != model.Blank {
			aim(tile, goal.Cell(tile))
		}
	}
	change := func(cost func(tile, cell int, was int16) int16) {
		for tile := range h {
			for cell, was := range h[tile] {
				h[tile][cell] = cost(tile, cell, was)
			}
		}
	}
	costIf := func(holds bool, cost, otherwise int16) int16 {
		if holds {
			return cost
		}
		return otherwise
	}
	for _, s := range slips {
		tile, cell := 1+rng.IntN(cells-1), rng.IntN(cells)
		switch s {
		case blankCounted:
			aim(model.Blank, goal.Cell(model.Blank))
		case firstCellMissed:
			change(func(_, c int, was int16) int16 { return costIf(c == 0, 0, was) })
		case lastCellMissed:
			change(func(_, c int, was int16) int16 { return costIf(c == cells-1, 0, was) })
		case tileLeftOut:
			clear(h[tile])
		case wrongHome:
			aim(tile, cell)
		case weighted:
			weight := int16(11 + rng.IntN(3))
			change(func(_, _ int, was int16) int16 { return was * weight / 10 })
		case countedTwice:
			change(func(t, _ int, was int16) int16 { return costIf(t == tile, 2*was, was) })
		case oneTooHigh:
			change(func(_, _ int, was int16) int16 { return costIf(was > 0 && rng.IntN(4) == 0, was+unit, was) })
		}
	}
	return h
}

// values gives a heuristic's value on every board of a graph.
func (g *graph) values(h estimate) []int16 {
	value := make([]int16, len(g.nodes))
	value[0] = h.of(g.boards[0])
	for i := 1; i < len(g.nodes); i++ {
		n := &g.nodes[i]
		value[i] = value[n.nearer[0]] + h[n.tile][n.blankBefore] - h[n.tile][n.blank] +
			h[model.Blank][n.blank] - h[model.Blank][n.blankBefore]
	}
	return value
}
