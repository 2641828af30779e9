// Package heuristic estimates the moves left from a board to a goal.
//
// Boards are given as one tile a cell, row by row. A heuristic is prepared once
// for its goal, and is then safe for concurrent use.
package heuristic

// Heuristic is an estimate, prepared for one goal.
type Heuristic interface {
	// Shares returns what each cell's tile adds to h.
	Shares(tiles []uint8) []int
	// After returns h once the tile in cell from has slid into the blank, given h before.
	After(h int, tiles []uint8, from, blank uint8) int
}

// Value returns a board's h.
func Value(estimate Heuristic, tiles []uint8) int {
	h := 0
	for _, share := range estimate.Shares(tiles) {
		h += share
	}
	return h
}
