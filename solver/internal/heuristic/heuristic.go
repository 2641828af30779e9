// Package heuristic estimates the moves left from a board to a goal.
//
// Boards are given as one tile a cell, row by row. A heuristic is prepared once
// for its goal, and is then safe for concurrent use.
package heuristic

import (
	"math"
	"slices"
)

// Value is a board's estimate.
type Value struct {
	H uint16
	// Memo is whatever else the heuristic needs to update H after a move.
	// One whose estimates have fractions keeps their thousandths here, and their whole part in H.
	Memo int16
}

// Rounded keeps three decimals of an estimate.
func Rounded(h float64) Value {
	thousandths := int(math.Round(1000 * h))
	return Value{uint16(thousandths / 1000), int16(thousandths % 1000)}
}

// WithFraction returns the estimate of a heuristic that has fractions.
func (v Value) WithFraction() float64 { return float64(1000*int(v.H)+int(v.Memo)) / 1000 }

// Moved returns a copy of a board, after the tile in cell from has slid into the blank.
func Moved(tiles []uint8, from, blank uint8) []uint8 {
	after := slices.Clone(tiles)
	after[from], after[blank] = after[blank], after[from]
	return after
}

func (v Value) plus(change int) Value { return Value{H: uint16(int(v.H) + change)} }

// Working shows where an estimate comes from.
type Working struct {
	Shares    []float64 // by cell, what the tile there adds
	Conflicts [][2]int  // pairs of tiles that must pass each other
	Groups    []Group   // in place of Shares, where tiles are costed together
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
