// Package model holds the facts of sliding-tile puzzles: boards, moves, goals,
// parity, Cantor ranks and shuffles.
//
// Cells are numbered row by row from 0, and the blank is tile 0. A Board is an
// immutable value that compares with == and always holds each tile once.
package model

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// The shortest and the longest side that a board may have.
const (
	MinSide = 2
	MaxSide = 10
)

// Blank is the tile number of the empty cell.
const Blank = 0

// ErrSize is wrapped by every error about a size outside MinSide to MaxSide.
var ErrSize = errors.New("boards run from 2×2 to 10×10")

// Size is the shape of a board.
type Size struct{ Rows, Cols int }

// Cells returns the number of cells, the blank's included.
func (s Size) Cells() int { return s.Rows * s.Cols }

// String gives rows × columns, as in "2×3".
func (s Size) String() string { return fmt.Sprintf("%d×%d", s.Rows, s.Cols) }

// Check returns an error that wraps ErrSize if no board has this size.
func (s Size) Check() error {
	if min(s.Rows, s.Cols) < MinSide || max(s.Rows, s.Cols) > MaxSide {
		return fmt.Errorf("%w, not %v", ErrSize, s)
	}
	return nil
}

// Board is an arrangement of tiles. The zero Board has no cells.
type Board struct {
	size  Size
	tiles string // one byte a cell; a string makes the board immutable and comparable
}

// NewBoard makes a board from its tiles, row by row. It reports a missing or
// repeated tile before a wrong size, since a slip of the keys causes both.
func NewBoard(size Size, tiles []int) (Board, error) {
	if len(tiles) > MaxSide*MaxSide {
		return Board{}, fmt.Errorf("%d tiles are too many: %w", len(tiles), ErrSize)
	}
	if err := checkTiles(tiles); err != nil {
		return Board{}, err
	}
	if err := size.Check(); err != nil {
		return Board{}, err
	}
	if len(tiles) != size.Cells() {
		return Board{}, fmt.Errorf("a %v board has %d cells, but this one has %d", size, size.Cells(), len(tiles))
	}
	return boardOf(size, tiles), nil
}

// boardOf trusts its arguments.
func boardOf(size Size, tiles []int) Board {
	var cells [MaxSide * MaxSide]byte
	for cell, tile := range tiles {
		cells[cell] = byte(tile)
	}
	return Board{size, string(cells[:len(tiles)])}
}

// Size returns the board's rows and columns.
func (b Board) Size() Size { return b.size }

// Tile returns the tile in a cell.
func (b Board) Tile(cell int) int { return int(b.tiles[cell]) }

// Cell returns the cell that holds a tile.
func (b Board) Cell(tile int) int { return strings.IndexByte(b.tiles, byte(tile)) }

// Tiles returns a copy of the tiles, row by row.
func (b Board) Tiles() []int {
	tiles := make([]int, len(b.tiles))
	for cell := range tiles {
		tiles[cell] = b.Tile(cell)
	}
	return tiles
}

// Swap returns the board with the contents of two cells exchanged.
func (b Board) Swap(cell, other int) Board {
	var buffer [MaxSide * MaxSide]byte
	cells := append(buffer[:0], b.tiles...)
	cells[cell], cells[other] = cells[other], cells[cell]
	return Board{b.size, string(cells)}
}

// String writes the board as "1 2 3/4 5 6/7 8 0".
func (b Board) String() string {
	text := make([]byte, 0, 3*len(b.tiles))
	for cell := range len(b.tiles) {
		switch {
		case cell%b.size.Cols > 0:
			text = append(text, ' ')
		case cell > 0:
			text = append(text, '/')
		}
		text = strconv.AppendInt(text, int64(b.tiles[cell]), 10)
	}
	return string(text)
}
