package notation

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"slidewise/model"
)

// A stray is a run that starts no board. It is either wrapping, like the 3 of "Week 3", or a fault.

var (
	endsInLabel     = regexp.MustCompile(`[:=][^\pL\d]*$`)
	endsInProse     = regexp.MustCompile(`\pL[\s,.]*$|":\s*$`)
	endsInRowOfList = regexp.MustCompile(`[^])}][])}],\s*$`)
	wordBeside      = regexp.MustCompile(`(?:^|[\[/]) *(\pL+)[ ,]*\n|\n[ ,]*(\pL+)`)
)

// before returns the words in front of a run, back to the end of any list.
func (r run) before() string {
	text := r.text[max(0, r.from-80):r.from]
	return text[strings.LastIndexByte(text, ']')+1:]
}

// own returns the text of the run itself.
func (r run) own() string { return r.text[r.from:r.to] }

// isFigureInProse reports whether four cells are rather a year or a count, as in "Fall 2013" or "steps 1, 2, 3, 4".
func isFigureInProse(r run) bool {
	onlyNumbers := isNumber(r.own()) || !r.together && countCells(r.cells, isTile) >= fewestCells
	return r.afterWords && onlyNumbers && endsInProse.MatchString(r.before()) && roleOf(r.before()) == noRole
}

// isWrapping reports whether the first run, a stray, is plainly not meant as a board or the top of one.
func isWrapping(runs grid, number int) bool {
	r, cells := runs[0], withoutPadding(runs[0].cells)
	startsWithName := cells[0].tile == odd && hasLetter(cells[0].text) && !nearlyHexadecimal.MatchString(cells[0].text)
	switch {
	case len(cells) == 1 && (countDigits(r.own()) == 0 || cells[0].tile == number && len(runs.firstLine()) > 1),
		len(cells) <= fewestCells && r.together && isFigureInProse(r):
		return true
	case !r.hasWords && !startsWithName:
		return false
	}
	rows := meantAsBoard(runs, number).each(withoutPadding)
	if len(rows) > 1 && len(cells) > 1 && rows[1].line != r.line && len(rows[1].cells) == len(cells) &&
		rows[1].together == r.together {
		return false // the top row of a grid
	}
	all, text := rows.firstLine().cells(), r.text[r.from:rows[len(rows.firstLine())-1].to]
	isMostOfBoard := len(all) >= fewestCells && 3*differentTiles(all, len(all)) >= 2*len(all) || len(all) > maxCells/2
	isList := len(cells) >= 3 && differentTiles(all, maxCells) >= 3 && !r.together ||
		countDigits(text) >= 3 && roleOf(r.before()) != noRole
	return !isMostOfBoard && (!isList || !endsInLabel.MatchString(r.before()))
}

// differentTiles counts the tiles from the blank up to the largest that some cells hold.
func differentTiles(cells []cell, largest int) (n int) {
	var seen [maxCells + 1]bool
	for _, c := range cells {
		if c.tile >= 0 && c.tile <= min(largest, maxCells) && !seen[c.tile] {
			seen[c.tile], n = true, n+1
		}
	}
	return n
}

// checkApart refuses a stray that could be a damaged row of a board in its block.
func checkApart(stray run, rows grid, size model.Size) error {
	earlier, later := stray, rows[0]
	if stray.number > later.number || stray.number == later.number && stray.from > later.from {
		earlier, later = rows[len(rows)-1], stray
	}
	cells, width := withoutPadding(stray.cells), size.Cols
	if len(rows) != size.Rows {
		width = size.Cells()
	}
	// A damaged row has tiles that a larger board would have next: half a row, or all of its own but for one slip.
	next := countCells(cells, func(c cell) bool { return c.tile >= size.Cells() && c.tile < size.Cells()+2*width })
	old := countCells(cells, func(c cell) bool { return isTile(c) && c.tile < size.Cells() })
	isRow := 2*next >= width || next > 0 && old == 0 && next >= countCells(cells, isTile)-1 &&
		(len(cells) >= width || len(cells) > 1 && !rows.hasBlank(size))
	switch gaps := later.block - earlier.block; {
	case stray.inComment && isRow && gaps <= 1:
		return &Error{stray.number, errHash}
	case stray.inComment, gaps > 0, stray.together && isFigureInProse(stray) && earlier.line != later.line:
	case isRow, len(cells) > 1 && inOneList(earlier, later, len(cells) == width):
		return &Error{stray.number, fmt.Errorf(
			"%s could be part of the board beside it: correct it, or put an empty line between them",
			quote(strings.TrimSpace(stray.text)))}
	}
	return nil
}

// inOneList reports whether two runs stand in one list. Between brackets on one line, its rows are equally long.
func inOneList(earlier, later run, equallyLong bool) bool {
	if earlier.line != later.line {
		return !later.afterWords && endsInRowOfList.MatchString(earlier.text[max(0, len(earlier.text)-80):])
	}
	return !later.afterWords && (equallyLong || !strings.ContainsAny(later.text[earlier.from:later.from], "[](){}"))
}

// meantAsBoard returns the runs that were most likely meant as one board with the first.
// They end at a label, at the end of the block, at a whole board, or at a row that mostly repeats their tiles.
func meantAsBoard(runs grid, number int) grid {
	seen, width := map[int]bool{}, len(runs[0].cells)
	for i := 1; i < len(runs); i++ {
		for _, c := range runs[i-1].cells {
			seen[c.tile] = true
		}
		r, newLine := runs[i], runs[i].line != runs[i-1].line
		isRow := newLine && width > 2 && (len(r.cells) == width || len(r.cells) == width-1)
		repeats := countCells(r.cells, func(c cell) bool { return isTile(c) && seen[c.tile] })
		if r.block != runs[0].block || r.afterWords && !isRow || newLine && repeats > max(2, len(r.cells)/2) ||
			i <= model.MaxSide && startsBoard(runs[i:], number+1) {
			return runs[:i]
		}
	}
	return runs
}

// explain says why some runs are no board.
func explain(rows grid, number int) error {
	g := rows.withoutSpacers()
	if g.raggedRow() >= 0 || len(g) == 1 || len(g[0].cells) == 0 {
		g = rows.each(withoutPadding)
	}
	if cells := g[0].cells; len(g) == 1 && cells[0].tile == number && slices.Contains([]int{10, 17, 26}, len(cells)) {
		g[0].cells = cells[1:] // a square board after its number
	}
	for _, row := range g { // a word next to a row that is one cell short stands for a tile
		match := wordBeside.FindStringSubmatch(row.before() + "\n" + row.text[row.to:])
		if match != nil && len(row.cells) == len(g.fullestRow().cells)-1 {
			return &Error{row.number, errNotATile(match[1] + match[2])}
		}
	}
	if i, all := g.raggedRow(), g.cells(); i >= 0 {
		cause := fmt.Sprintf("row %d has %d cells, but row 1 has %d", i+1, len(g[i].cells), len(g[0].cells))
		if countCells(all, isTile) == len(all) {
			cause += "; write the blank as x or 0"
		}
		return &Error{g[i].number, errors.New(strings.Replace(cause, " 1 cells", " 1 cell", 1))}
	}
	_, err := g.board(g[0].size)
	if err == nil {
		err = errors.New("these numbers may or may not be a board: if they are, put them on a line of their own")
	}
	hasOdd := func(row run) bool { return slices.ContainsFunc(row.cells, func(c cell) bool { return c.tile == odd }) }
	return &Error{g[max(slices.IndexFunc(g, hasOdd), 0)].number, err}
}
