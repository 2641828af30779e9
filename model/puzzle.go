package model

import "fmt"

// Puzzle asks for the moves that turn Start into Goal.
type Puzzle struct {
	Start, Goal Board
	Cost        Cost `json:",omitzero"`
}

// From returns the same puzzle with another start.
func (p Puzzle) From(start Board) Puzzle {
	p.Start = start
	return p
}

// Check returns an error unless both boards exist and have the same size.
func (p Puzzle) Check() error {
	if p.Start.size != p.Goal.size {
		return fmt.Errorf("the board is %v but the goal is %v", p.Start.size, p.Goal.size)
	}
	return p.Start.size.Check()
}

// Solvable reports, without searching, whether any moves lead from Start to Goal.
func (p Puzzle) Solvable() bool {
	return p.Check() == nil && p.Start.parity() == p.Goal.parity()
}

// Inversions counts the pairs of tiles, read row by row without the blank, whose larger tile comes first.
func (b Board) Inversions() int {
	count := 0
	for i := range len(b.tiles) {
		for j := i + 1; j < len(b.tiles); j++ {
			if b.tiles[j] != Blank && b.tiles[j] < b.tiles[i] {
				count++
			}
		}
	}
	return count
}

// parity is what no move changes. A vertical move carries a tile past Cols-1
// others, so on even widths it flips the inversions together with the blank's row.
func (b Board) parity() int {
	sum := b.Inversions()
	if b.size.Cols%2 == 0 {
		sum += b.Cell(Blank) / b.size.Cols
	}
	return sum % 2
}
