package model

import (
	"fmt"
	"strconv"
	"strings"
)

// MarshalText writes the board as String does, so that in JSON it is "1 2 3/4 5 6/7 8 0". The zero Board is empty text.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads what MarshalText writes: numbers, with "/" between the rows and 0 for the blank.
// After an error the board is as it was. Package notation reads the looser forms that people write.
func (b *Board) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*b = Board{}
		return nil
	}
	var size Size
	var tiles []int
	for row := range strings.SplitSeq(string(text), "/") {
		before := len(tiles)
		size.Rows++
		for field := range strings.FieldsSeq(row) {
			tile, err := strconv.Atoi(field)
			if err != nil {
				return fmt.Errorf("row %d of the board has %.20q, which is not a tile's number", size.Rows, field)
			}
			if len(tiles) == MaxSide*MaxSide {
				return fmt.Errorf("the board has more than %d tiles: %w", len(tiles), ErrSize)
			}
			tiles = append(tiles, tile)
		}
		if cols := len(tiles) - before; size.Rows == 1 {
			size.Cols = cols
		} else if cols != size.Cols {
			return fmt.Errorf("the board's rows differ in length: row 1 has %d and row %d has %d",
				size.Cols, size.Rows, cols)
		}
	}
	board, err := NewBoard(size, tiles)
	if err != nil {
		return err
	}
	*b = board
	return nil
}
