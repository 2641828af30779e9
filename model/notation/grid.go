package notation

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"unicode/utf8"

	"slidewise/model"
)

// grid is the cells of some runs, row by row.
type grid [][]cell

func gridOf(rows []run) grid {
	g := make(grid, len(rows))
	for i, row := range rows {
		g[i] = row.cells
	}
	return g
}

func (g grid) count(is func(cell) bool) (n int) {
	for _, row := range g {
		n += countCells(row, is)
	}
	return n
}

// raggedRow returns the first row that differs in length from the top one, or -1.
func (g grid) raggedRow() int {
	return slices.IndexFunc(g, func(row []cell) bool { return len(row) != len(g[0]) })
}

func (g grid) withoutPadding() grid {
	trimmed := make(grid, len(g))
	for i, row := range g {
		trimmed[i] = withoutPadding(row)
	}
	return trimmed
}

// withoutEmptyColumns takes frames and spacers out of a table. An empty cell of HTML is a _ by now.
func (g grid) withoutEmptyColumns() grid {
	if len(g) == 1 || g.raggedRow() >= 0 {
		return g
	}
	kept := make(grid, len(g))
	for column := range g[0] {
		spacer := g[0][column].text
		if (spacer == "" || spacer == "_") && !slices.ContainsFunc(g, func(row []cell) bool { return row[column].text != spacer }) {
			continue
		}
		for i, row := range g {
			kept[i] = append(kept[i], row[column])
		}
	}
	return kept
}

// layouts yields the ways to see some runs as a rectangle, the plainest first.
func layouts(rows []run) iter.Seq[grid] {
	return func(yield func(grid) bool) {
		g := gridOf(rows)
		if g.raggedRow() < 0 && !yield(g) {
			return
		}
		others := []grid{g.withoutPadding(), g.withoutEmptyColumns()}
		if len(g) == 1 {
			others = append(others, withOneEmptyEnd(g[0]))
		} else {
			others = append(others, lineUp(rows))
		}
		for _, other := range others {
			if len(other) > 0 && len(other[0]) > 0 && other.raggedRow() < 0 && !yield(other) {
				return
			}
		}
	}
}

// withOneEmptyEnd keeps the empty cell that a framed or padded row has over, on the side that has more.
func withOneEmptyEnd(row []cell) grid {
	inner := withoutPadding(row)
	before := slices.IndexFunc(row, func(c cell) bool { return !isEmpty(c) })
	switch after := len(row) - len(inner) - before; {
	case len(inner) == 0 || before == after:
		return nil
	case before > after:
		return grid{row[before-1 : before+len(inner)]}
	}
	return grid{row[before : before+len(inner)+1]}
}

// lineUp places cells under those of the fullest row, with an empty cell at each gap. It returns nil if they do not
// line up. A row that merely stops short has no gap, since its blank could be anywhere.
func lineUp(rows []run) grid {
	g := make(grid, len(rows))
	for i, row := range rows {
		g[i] = slices.DeleteFunc(slices.Clone(row.cells), isEmpty)
	}
	end := func(c cell) int32 { return c.column + int32(utf8.RuneCountInString(c.text)) }
	columns := slices.Clone(g.fullestRow())
	for i, row := range rows {
		text := []rune(row.text)
		for at, column := range columns {
			switch {
			case at > 0 && column.column < end(columns[at-1]): // they are on different lines
				return nil
			case at < len(g[i]) && g[i][at].column < end(column) && column.column < end(g[i][at]):
			case int(column.column) < len(text) && text[column.column] == ' ' && (i == 0 || row.line != rows[i-1].line):
				g[i] = slices.Insert(g[i], at, cell{tile: empty})
			default:
				return nil
			}
		}
	}
	return g
}

func (g grid) fullestRow() []cell {
	return slices.MaxFunc(g, func(a, b []cell) int { return len(a) - len(b) })
}

// board makes a board of a rectangle, of the given size unless that is zero.
// One row or one column is a list of tiles, and takes its shape from that size or as a square.
func (g grid) board(wanted model.Size) (model.Board, error) {
	tiles := make([]int, 0, maxCells)
	blanks, oddOne := 0, ""
	for _, row := range g {
		for _, c := range row {
			tiles = append(tiles, int(max(c.tile, model.Blank)))
			if !isTile(c) {
				blanks++
			}
			if c.tile == odd && (oddOne == "" || !couldNameBlank(c.text)) {
				oddOne = c.text
			}
		}
	}
	size, side := model.Size{Rows: len(g), Cols: len(g[0])}, int(math.Sqrt(float64(len(tiles))))
	isList := min(size.Rows, size.Cols) == 1
	if isList && side*side == len(tiles) {
		size = cmp.Or(wanted, model.Size{Rows: side, Cols: side})
	} else if isList {
		size = cmp.Or(wanted, model.Size{Rows: 1, Cols: len(tiles)})
	}
	// The last number may stand for the blank. The grid 1 2/3 4 is too easily what is left of a larger one.
	if last := slices.Index(tiles, size.Cells()); blanks == 0 && last >= 0 && size.Rows == size.Cols && (isList || side > model.MinSide) {
		tiles[last] = model.Blank
	}
	board, err := model.NewBoard(size, tiles)
	switch {
	case err == nil && size != cmp.Or(wanted, size):
		err = fmt.Errorf("this board is %v, not %v", size, wanted)
	case err == nil:
	case len(oddOne) > mostRunTogether && looksLikeTiles(oddOne):
		err = fmt.Errorf("%s has more than %d tiles run together: put spaces between them", quote(oddOne), mostRunTogether)
	case oddOne != "" && (blanks > 1 || len(tiles) < fewestCells):
		err = errNotATile(oddOne)
	case isList && len(tiles) < fewestCells:
		err = errors.New("too few tiles: write a board as 2 3 4 1 5 x 7 6 8")
	case size.Rows == 1 && len(tiles) <= maxCells && errors.Is(err, model.ErrSize):
		err = fmt.Errorf("%w: %d cells make no square, so put / between the rows", ErrShape, len(tiles))
	}
	return board, err
}
