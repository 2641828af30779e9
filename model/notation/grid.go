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

// grid is some runs, which may be the rows of a board.
type grid []run

func (g grid) cells() (all []cell) {
	if len(g) == 1 {
		return g[0].cells
	}
	for _, row := range g {
		all = append(all, row.cells...)
	}
	return all
}

// hasBlank reports whether a board's runs write its blank as something other than the last number.
func (g grid) hasBlank(size model.Size) bool { return countCells(g.cells(), isTile) != size.Cells() }

// each returns a copy with the cells of each row changed.
func (g grid) each(change func([]cell) []cell) grid {
	changed := slices.Clone(g)
	for i, row := range g {
		changed[i].cells = change(row.cells)
	}
	return changed
}

// firstLine returns the runs on the first one's line.
func (g grid) firstLine() grid {
	if end := slices.IndexFunc(g, func(r run) bool { return r.line != g[0].line }); end >= 0 {
		return g[:end]
	}
	return g
}

// joined makes one run of all.
func (g grid) joined() run {
	whole := g[0]
	whole.cells = g.cells()
	return whole
}

// latest keeps as many runs as can be near a board that comes after them.
func (g grid) latest() grid { return g[max(0, len(g)-lookAhead):] }

// raggedRow returns the first row that differs in length from the top one, or -1.
func (g grid) raggedRow() int {
	return slices.IndexFunc(g, func(row run) bool { return len(row.cells) != len(g[0].cells) })
}

func (g grid) fullestRow() run {
	return slices.MaxFunc(g, func(a, b run) int { return len(a.cells) - len(b.cells) })
}

// layouts yields the ways to see the runs as a rectangle, the plainest first.
// They differ in which empty cells are only padding, and which one is the blank.
func (g grid) layouts() iter.Seq[grid] {
	return func(yield func(grid) bool) {
		try := func(g grid) bool { return len(g) == 0 || len(g[0].cells) == 0 || g.raggedRow() >= 0 || yield(g) }
		_ = try(g) && try(g.each(withoutPadding)) && try(g.withoutSpacers()) && try(g.linedUp())
	}
}

// withoutSpacers takes out the columns that are empty from top to bottom, or the frame round a single row.
// An empty cell of HTML is a _ by now.
func (g grid) withoutSpacers() grid {
	return g.each(func(cells []cell) (kept []cell) {
		for len(g) == 1 && len(cells) > 2 && isEmpty(cells[0]) && isEmpty(cells[len(cells)-1]) {
			cells = cells[1 : len(cells)-1]
		}
		for i, c := range cells {
			differs := func(row run) bool { return i >= len(row.cells) || row.cells[i].text != c.text }
			if len(g) == 1 || c.text != "" && c.text != "_" || slices.ContainsFunc(g, differs) {
				kept = append(kept, c)
			}
		}
		return kept
	})
}

// linedUp places cells under those of the fullest row, with an empty cell at each gap. It returns nil if they do not
// line up. A row that merely stops short has no gap, since its blank could be anywhere.
func (g grid) linedUp() grid {
	if len(g) == 1 || g[0].line == g[1].line {
		return nil
	}
	g = g.each(func(cells []cell) []cell { return slices.DeleteFunc(slices.Clone(cells), isEmpty) })
	fullest := g.fullestRow()
	for i, row := range g {
		text := []rune(row.text)
		for at := range fullest.cells {
			from, to := fullest.columns(at)
			if cellFrom, cellTo := g[i].columns(at); cellFrom < to && from < cellTo {
				continue
			} else if from >= len(text) || text[from] != ' ' || from == to {
				return nil
			}
			g[i].cells = slices.Insert(slices.Clone(g[i].cells), at, cell{tile: empty})
		}
	}
	return g
}

// columns returns the characters of its line that a run's cell takes, or none if it has no such cell there.
func (r run) columns(i int) (from, to int) {
	if i >= len(r.cells) || i > 0 && r.cells[i].at <= r.cells[i-1].at || r.cells[i].at > len(r.text) {
		return 0, 0
	}
	from = utf8.RuneCountInString(r.text[:r.cells[i].at])
	return from, from + utf8.RuneCountInString(r.cells[i].text)
}

// board makes a board of a rectangle, of the wanted size unless that is zero.
// One row or one column is a list of tiles, and takes its shape from that size or as a square.
func (g grid) board(wanted model.Size) (model.Board, error) {
	tiles, blanks, oddOne := make([]int, 0, maxCells), 0, ""
	for _, row := range g {
		for _, c := range row.cells {
			if tiles = append(tiles, max(c.tile, model.Blank)); !isTile(c) {
				blanks++
			}
			if c.tile == odd && (oddOne == "" || !couldNameBlank(c.text)) {
				oddOne = c.text
			}
		}
	}
	if wanted.Rows == odd { // NumPy's -1 stands for whatever fits
		wanted.Rows = len(tiles) / max(wanted.Cols, 1)
	} else if wanted.Cols == odd {
		wanted.Cols = len(tiles) / max(wanted.Rows, 1)
	}
	size, side := model.Size{Rows: len(g), Cols: len(g[0].cells)}, int(math.Sqrt(float64(len(tiles))))
	isList := min(size.Rows, size.Cols) == 1
	if isList && side*side == len(tiles) {
		size = cmp.Or(wanted, model.Size{Rows: side, Cols: side})
	} else if isList {
		size = cmp.Or(wanted, model.Size{Rows: 1, Cols: len(tiles)})
	}
	// The last number may stand for the blank. The grid 1 2/3 4 is too easily what is left of a larger one.
	last := slices.Index(tiles, size.Cells())
	if blanks == 0 && last >= 0 && size.Rows == size.Cols && (isList || side > model.MinSide) {
		tiles[last] = model.Blank
	}
	board, err := model.NewBoard(size, tiles)
	switch {
	case err == nil && size != cmp.Or(wanted, size):
		err = fmt.Errorf("this board is %v, not %v", size, wanted)
	case err == nil:
	case len(oddOne) > mostRunTogether && looksLikeTiles(oddOne):
		err = fmt.Errorf("%s has more than %d tiles run together: put spaces between them",
			quote(oddOne), mostRunTogether)
	case oddOne != "" && (blanks > 1 || len(tiles) < fewestCells):
		err = errNotATile(oddOne)
	case isList && len(tiles) < fewestCells:
		err = errors.New("too few tiles: write a board as 2 3 4 1 5 x 7 6 8")
	case size.Rows == 1 && len(tiles) <= maxCells && errors.Is(err, model.ErrSize):
		err = fmt.Errorf("%w: %d cells make no square, so put / between the rows", ErrShape, len(tiles))
	}
	return board, err
}

func errNotATile(word string) error {
	return fmt.Errorf("%s is not a tile: use numbers, and x or 0 for the blank", quote(word))
}
