package notation

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"slidewise/model"
)

// faultyRows returns the runs that were most likely meant as one board with the first.
// They end at a label, an empty line, a whole board, or a row that mostly repeats their tiles.
func faultyRows(runs []run, number int) []run {
	seen, width := map[int32]bool{}, len(runs[0].cells)
	for i, r := range runs {
		if i > 0 {
			newLine := r.line != runs[i-1].line
			repeats := countCells(r.cells, func(c cell) bool { return isTile(c) && seen[c.tile] })
			switch {
			case newLine && (r.afterGap || r.heading.text != ""), r.afterWords && (!newLine || len(r.cells) > width || len(r.cells) < width-1 || width < 3):
				return runs[:i]
			case newLine && repeats > 2 && 2*repeats > len(r.cells), i <= model.MaxSide && startsBoard(runs[i:], number+1):
				return runs[:i]
			}
		}
		for _, c := range r.cells {
			seen[c.tile] = true
		}
	}
	return runs
}

func startsBoard(runs []run, number int) bool {
	return len(runs) > 0 && findBoards(runs, number, false).runs > 0
}

var wordBeside = regexp.MustCompile(`(?:^|[\[/]) *(\pL+)[ ,]*\n|\n[ ,]*(\pL+)`)

func errNotATile(word string) error {
	return fmt.Errorf("%s is not a tile: use numbers, and x or 0 for the blank", quote(word))
}

// explain says why some runs are no board.
func explain(rows []run, number int) error {
	g := gridOf(rows).withoutEmptyColumns()
	if g.raggedRow() >= 0 || len(g) == 1 || len(g[0]) == 0 {
		g = gridOf(rows).withoutPadding()
	}
	if len(g) == 1 && len(g[0]) > 1 && int(g[0][0].tile) == number && slices.Contains([]int{10, 17, 26}, len(g[0])) {
		g[0] = g[0][1:] // a square board after its number
	}
	// A word next to a row that is one cell short stands for a tile.
	for i, row := range rows {
		match := wordBeside.FindStringSubmatch(row.before() + "\n" + row.text[row.to:])
		if match != nil && len(g[i]) == len(g.fullestRow())-1 {
			return &Error{row.number, errNotATile(match[1] + match[2])}
		}
	}
	hasBlank := g.count(func(c cell) bool { return !isTile(c) }) > 0
	if i := g.raggedRow(); i >= 0 {
		err := fmt.Errorf("row %d has %d cells, but row 1 has %d", i+1, len(g[i]), len(g[0]))
		if !hasBlank {
			err = fmt.Errorf("%w; write the blank as x or 0", err)
		}
		return &Error{rows[i].number, err}
	}
	if size := (model.Size{Rows: len(g), Cols: len(g[0])}); min(size.Rows, size.Cols) > 1 && size.Cells() > maxCells {
		return &Error{rows[0].number, size.Check()}
	}
	_, err := g.board(rows[0].size)
	if err == nil {
		err = errors.New("these numbers may or may not be a board: if they are, put them on a line of their own")
	}
	at := slices.IndexFunc(g, func(row []cell) bool { return slices.ContainsFunc(row, func(c cell) bool { return c.tile == odd }) })
	return &Error{rows[max(at, 0)].number, err}
}
