package notation

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"slidewise/model"
)

// A stray is a run that starts no board. It is either wrapping, like the 3 of "Week 3", or a fault.

var (
	endsInLabel     = regexp.MustCompile(`[:=][^\pL\d]*$`)
	endsInRowOfList = regexp.MustCompile(`[^])}][])}],\s*$`)
	endsInProse     = regexp.MustCompile(`\pL[\s,.]*$|":\s*$`)
)

// before returns the words in front of a run, back to the end of any list.
func (r run) before() string {
	text := r.text[max(0, r.from-80):r.from]
	return text[strings.LastIndexByte(text, ']')+1:]
}

func (r run) digits() (n int) {
	for _, c := range r.cells {
		n += countDigits(c.text)
	}
	return n
}

// isFigureInProse reports whether four cells are rather a year or a count, as in "Fall 2013" or "steps 1, 2, 3, 4".
func isFigureInProse(r run) bool {
	if !r.afterWords || r.together && !isNumber(r.text[r.from:r.to]) || !r.together && countCells(r.cells, isTile) < fewestCells {
		return false
	}
	return endsInProse.MatchString(r.before()) && roleOf(r.before()) == noRole
}

// isWrapping reports whether the first run, which starts no board, is plainly not meant as part of one.
func isWrapping(runs []run, number int) bool {
	r := runs[0]
	cells := withoutPadding(r.cells)
	switch {
	case len(cells) == 1 && r.digits() == 0:
		return true
	case len(cells) == 1 && int(cells[0].tile) == number && len(firstLine(runs)) > 1: // the board's number in a list
		return true
	case !r.hasWords && (cells[0].tile != odd || !hasLetter(cells[0].text) || nearlyHexadecimal.MatchString(cells[0].text)):
		return false
	case len(cells) <= fewestCells && r.together && isFigureInProse(r):
		return true
	}
	rows := faultyRows(runs, number)
	if len(rows) > 1 && len(cells) > 1 && rows[1].line != r.line && len(withoutPadding(rows[1].cells)) == len(cells) && rows[1].together == r.together {
		return false // the top row of a grid
	}
	all := withoutPadding(slices.Concat(gridOf(firstLine(rows))...))
	seen := map[int32]bool{}
	distinct := slices.DeleteFunc(slices.Clone(all), func(c cell) (repeated bool) {
		repeated, seen[c.tile] = seen[c.tile], true
		return repeated || c.tile < 0 || c.tile > maxCells
	})
	fitting := countCells(distinct, func(c cell) bool { return int(c.tile) <= len(all) })
	switch {
	case len(all) >= fewestCells && 3*fitting >= 2*len(all), len(all) > maxCells/2: // most of a board
		return false
	case len(cells) >= 3 && len(distinct) >= 3 && !r.together, run{cells: all}.digits() >= 3 && roleOf(r.before()) != noRole:
		return !endsInLabel.MatchString(r.before())
	}
	return true
}

// goesOnFrom reports whether some cells hold the tiles that a larger board would have next, with at most one slip.
func goesOnFrom(cells []cell, board model.Board) bool {
	next := board.Size().Cells()
	fitting := countCells(cells, func(c cell) bool {
		return c.tile == model.Blank || c.tile == odd && slices.Contains(blankNames, strings.ToLower(c.text)) || int(c.tile) >= next && int(c.tile) <= next+len(cells)+1
	})
	return fitting > 0 && fitting >= len(withoutPadding(cells))-1
}

// couldBelong reports whether a stray could be a damaged row of the board beside it, or a damaged board of the same list.
func couldBelong(stray run, rows []run, board model.Board) bool {
	edge := rows[0] // the board's nearest run
	earlier, later := stray, edge
	if cmp.Or(cmp.Compare(stray.number, edge.number), cmp.Compare(stray.from, edge.from)) > 0 {
		edge = rows[len(rows)-1]
		earlier, later = edge, stray
	}
	if later.number == earlier.number+1 && !later.afterWords && len(stray.cells) > 1 &&
		endsInRowOfList.MatchString(earlier.text[max(0, len(earlier.text)-80):]) {
		return true
	}
	cells, width := withoutPadding(stray.cells), len(withoutPadding(edge.cells))
	sameList := stray.line == edge.line && !later.afterWords
	if sameList && len(cells) > 1 {
		between := stray.text[min(earlier.to, later.from):later.from]
		if len(cells) == width || !strings.ContainsAny(between, "[](){}") {
			return true
		}
	}
	if stray.line != edge.line && (later.afterGap || later.heading.text != "" || stray.together && (!edge.together || isFigureInProse(stray))) {
		return false
	}
	if size := board.Size().Cells(); gridOf(rows).count(isTile) == size && (len(cells) > 1 || !stray.afterWords) &&
		slices.ContainsFunc(cells, func(c cell) bool { return int(c.tile) > size && int(c.tile) < size+width }) {
		return true // the board's largest number was taken for its blank, but here is a larger one
	}
	if len(cells) < width-1 || stray.digits() == 0 || len(cells) == 1 && width == 1 {
		return false
	}
	if width == board.Size().Cells() && !stray.together && len(cells) <= width &&
		countCells(cells, func(c cell) bool { return c.tile >= 0 && int(c.tile) < width }) >= width-1 {
		return true
	}
	if len(cells) < width && repeatsTile(stray, board) { // that would be a second slip
		return false
	}
	return len(cells) <= width+1 && countCells(cells, func(c cell) bool { return c.tile >= 0 }) >= width-1 && goesOnFrom(cells, board)
}

func errCouldBelong(stray run) error {
	return &Error{stray.number, fmt.Errorf("%s could be part of the board beside it: correct it, or put an empty line between them",
		quote(strings.TrimSpace(stray.text)))}
}
