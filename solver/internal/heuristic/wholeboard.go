package heuristic

import "slidewise/model"

// wholeBoard is a heuristic in which a tile's share depends on other tiles. It gives each cell's share.
type wholeBoard func(tiles []uint8) (shares [model.MaxSide * model.MaxSide]uint8)

// Gaschnig counts the fewest moves if any tile may jump into the blank. Each misplaced tile jumps home once.
// Tiles that stand in a ring, each on the next one's home, need one more jump unless the blank is among them.
func Gaschnig(goal model.Board) Heuristic {
	home := make([]int, goal.Size().Cells())
	for tile := range home {
		home[tile] = goal.Cell(tile)
	}
	return wholeBoard(func(tiles []uint8) (shares [model.MaxSide * model.MaxSide]uint8) {
		for cell := home[model.Blank]; tiles[cell] != model.Blank; cell = home[tiles[cell]] {
			shares[cell] = 1
		}
		for first, tile := range tiles {
			if tile == model.Blank || home[tile] == first || shares[first] > 0 {
				continue
			}
			shares[first] = 2
			for cell := home[tile]; cell != first; cell = home[tiles[cell]] {
				shares[cell] = 1
			}
		}
		return shares
	})
}

// Centre is the middle cell of a 3×3 board.
const Centre = 4

// clockwise gives the next cell round the rim of a 3×3 board.
var clockwise = [9]int{1, 2, 5, 0, Centre, 8, 3, 6, 7}

// Nilsson adds three times the sequence score to Manhattan. The goal must be 3×3, with its blank in the Centre.
func Nilsson(goal model.Board) Heuristic {
	manhattan := newManhattan(goal, 1)
	var follower [9]uint8 // by tile
	for cell, tile := range goal.Tiles() {
		follower[tile] = uint8(goal.Tile(clockwise[cell]))
	}
	return wholeBoard(func(tiles []uint8) (shares [model.MaxSide * model.MaxSide]uint8) {
		for cell, tile := range tiles {
			shares[cell] = uint8(manhattan.cost[int(tile)*len(tiles)+cell])
			switch {
			case tile == model.Blank:
			case cell == Centre:
				shares[cell] += 3 * 1
			case tiles[clockwise[cell]] != follower[tile]:
				shares[cell] += 3 * 2
			}
		}
		return shares
	})
}

func (w wholeBoard) Of(tiles []uint8) (v Value) {
	shares := w(tiles)
	for _, share := range shares[:len(tiles)] {
		v.H += uint16(share)
	}
	return v
}

func (w wholeBoard) After(_ Value, tiles []uint8, from, blank uint8) Value {
	return w.Of(Moved(tiles, from, blank))
}

func (w wholeBoard) Explain(tiles []uint8) (working Working) {
	shares := w(tiles)
	for _, share := range shares[:len(tiles)] {
		working.Shares = append(working.Shares, float64(share))
	}
	return working
}
