// Package heuristic estimates the moves left from a board to a goal.
//
// Boards are given as one tile a cell, row by row. A heuristic is prepared once
// for its goal, and is then safe for concurrent use.
package heuristic

// Value is a board's estimate.
type Value struct {
	H uint16
	// Memo is whatever else the heuristic needs to update H after a move.
	// One whose estimates have fractions keeps their thousandths here, and their whole part in H.
	Memo int16
}

func (v Value) plus(change int) Value { return Value{H: uint16(int(v.H) + change)} }

// Working shows where an estimate comes from.
type Working struct {
	Shares    []int    // by cell, what the tile there adds
	Conflicts [][2]int // pairs of tiles that must pass each other
	Groups    []Group  // in place of Shares, where tiles are costed together
}

// Group is a set of tiles, and the moves that they must make between them.
type Group struct {
	Tiles []int
	Moves int
}

// Heuristic is an estimate, prepared for one goal.
type Heuristic interface {
	// Of estimates a board from scratch.
	Of(tiles []uint8) Value
	// After updates a board's value for the tile in cell from sliding into the blank.
	After(before Value, tiles []uint8, from, blank uint8) Value
	// Explain gives parts that add up to the board's H.
	Explain(tiles []uint8) Working
}
