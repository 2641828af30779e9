package notation

import (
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
