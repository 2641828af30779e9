package model

import "fmt"

// Cost says what a move costs. A move and the one that undoes it always cost the same.
type Cost uint8

// The costs.
const (
	UnitCost Cost = iota // every move costs 1
	TileCost             // a move costs the number of the tile that slides
)

// Of returns the cost of sliding a tile.
func (c Cost) Of(tile int) int {
	if c == TileCost {
		return tile
	}
	return 1
}

// Between returns the cost of the move between two boards that are one move apart.
func (c Cost) Between(before, after Board) int { return c.Of(after.Tile(before.Cell(Blank))) }

// Along returns the cost of some moves from a board, as far as they stay on the grid.
func (c Cost) Along(start Board, moves []Move) (total int) {
	tiles, blank := []byte(start.tiles), start.Cell(Blank)
	for _, move := range moves {
		to, legal := start.size.Neighbour(blank, move)
		if !legal {
			break
		}
		total += c.Of(int(tiles[to]))
		tiles[blank], blank = tiles[to], to
	}
	return total
}

// String returns "unit" or "tile".
func (c Cost) String() string {
	if c == TileCost {
		return "tile"
	}
	return "unit"
}

// MarshalText writes the cost as String does.
func (c Cost) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads "unit" or "tile".
func (c *Cost) UnmarshalText(text []byte) error {
	switch string(text) {
	case "unit":
		*c = UnitCost
	case "tile":
		*c = TileCost
	default:
		return fmt.Errorf("unknown cost %.20q: choose unit or tile", text)
	}
	return nil
}
