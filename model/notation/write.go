package notation

import (
	"fmt"
	"strconv"
	"strings"

	"slidewise/model"
)

// FormatBoard writes a board for people to read, as "2 3 4 / 1 5 x / 7 6 8". ParseBoard takes it back.
func FormatBoard(board model.Board) string {
	var words []string
	for cell, tile := range board.Tiles() {
		if cell > 0 && cell%board.Size().Cols == 0 {
			words = append(words, "/")
		}
		if tile == model.Blank {
			words = append(words, "x")
		} else {
			words = append(words, strconv.Itoa(tile))
		}
	}
	return strings.Join(words, " ")
}

// FormatPuzzle writes a start and its goal as two labelled grids. Read takes them back.
func FormatPuzzle(puzzle model.Puzzle) string {
	return "Start:\n" + formatGrid(puzzle.Start) + "\nGoal:\n" + formatGrid(puzzle.Goal)
}

func formatGrid(board model.Board) string {
	var grid strings.Builder
	width := len(strconv.Itoa(board.Size().Cells() - 1))
	for row := range strings.SplitSeq(FormatBoard(board), "/") {
		words := strings.Fields(row)
		for i, word := range words {
			words[i] = fmt.Sprintf("%*s", width, word)
		}
		grid.WriteString(strings.Join(words, " ") + "\n")
	}
	return grid.String()
}
