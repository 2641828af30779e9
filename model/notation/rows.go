package notation

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"slidewise/model"
)

// row is a run of tiles, and the line that it stands on.
type row struct {
	line  int
	tiles []int
}

// splitLine returns a line's rows: none if it is empty, and several if it has slashes.
func splitLine(number int, line string) ([]row, error) {
	line, _, _ = strings.Cut(line, "#")
	var rows []row
	for part := range strings.SplitSeq(line, "/") {
		var buffer [model.MaxSide * model.MaxSide]int
		tiles := buffer[:0]
		for word := range strings.FieldsFuncSeq(part, separatesTiles) {
			tile, err := parseTile(word)
			if err != nil {
				return nil, &Error{number, err}
			}
			if len(tiles) == len(buffer) {
				return nil, &Error{number, fmt.Errorf("more than %d tiles are too many: %w", len(buffer), model.ErrSize)}
			}
			tiles = append(tiles, tile)
		}
		if len(tiles) > 0 {
			rows = append(rows, row{number, append([]int(nil), tiles...)})
		}
	}
	return rows, nil
}

func separatesTiles(r rune) bool { return r == ',' || unicode.IsSpace(r) }

func parseTile(word string) (int, error) {
	if word == "x" || word == "X" || strings.Trim(word, "_-*.") == "" {
		return model.Blank, nil
	}
	tile, err := strconv.ParseUint(word, 10, 31)
	if err != nil {
		return 0, fmt.Errorf("%s is not a tile: use numbers, and x or 0 for the blank", quote(word))
	}
	return int(tile), nil
}

// quote keeps a message short and printable, whatever the input held.
func quote(text string) string {
	const most = 20
	if len(text) > most {
		return fmt.Sprintf("%.*q…", most, text)
	}
	return strconv.Quote(text)
}
