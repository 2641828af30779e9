package notation

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"slidewise/model"
)

// header is what the lines of numbers above the boards say of them.
type header struct {
	count           *run       // a first line with a side, a count, or rows and columns, as judges' files have
	size            model.Size // if that line has two numbers
	rowsAreNumbered bool       // the columns are, and so are the rows
}

var errColumnsOrBoard = errors.New(
	`this may be a board or the numbers of the columns: delete the line, or put "Start:" before it`)

// numberedColumns is a line of numbers, perhaps after the name of a first column.
var numberedColumns = regexp.MustCompile(`^([\pL _"]*[,;\t])?[\d ,;\t"]*$`)

// takeHeader reports whether the first run is a header, given how many runs the board that starts there would use.
func (h *header) takeHeader(runs grid, used, boardsSoFar int) (bool, error) {
	if len(runs) == 1 || runs[1].line == runs[0].line {
		return false, nil
	}
	first, cells, below := runs[0], withoutPadding(runs[0].cells), runs[1].cells
	if heads := columnNumbers(first); heads != nil && (len(below) == len(heads) || len(below) == len(heads)+1) {
		hasCorner := strings.ContainsAny(first.text[:min(heads[0].at, first.to)], ",;\t")
		hasNumber := len(below) > len(heads) && (below[0].tile == 0 || isTile(below[0]) && hasCorner)
		switch isFromZero := heads[0].tile == 0; {
		case !startsBoard(runs[1:], below[0].tile), !hasNumber && countsUp(below[:len(below)/2+1]): // boards in order
		case hasNumber && (used == 0 || isFromZero), used == 0 && isFromZero:
			h.rowsAreNumbered = hasNumber
			return true, nil
		case used == 1 && boardsSoFar == 0 && strings.ContainsAny(first.text, ",;\t"):
			return true, &Error{first.number, errColumnsOrBoard}
		}
	}
	isSize := len(cells) == 2 && countCells(cells, isTile) == 2 && !first.together
	if used > 0 || boardsSoFar > 0 || h.count != nil || first.hasWords || !isSize && !isNumber(first.own()) ||
		(first.together || isSize && len(withoutPadding(below)) == 2) && !startsBoard(runs[1:], 1) {
		return false, nil
	}
	if h.count = new(first); isSize {
		h.size = model.Size{Rows: cells[0].tile, Cols: cells[1].tile}
	}
	return true, nil
}

// columnNumbers returns the cells of a run if they may be the numbers of some columns, without any name before them.
func columnNumbers(r run) []cell {
	cells := withoutPadding(r.cells)
	if cells[0].tile == odd && !couldNameBlank(cells[0].text) {
		cells = cells[1:]
	}
	if len(cells) < 2 || r.together || cells[0].text != "0" && cells[0].text != "1" || !countsUp(cells) ||
		!numberedColumns.MatchString(r.text) || roleOf(r.before()) != noRole {
		return nil
	}
	return cells
}

func countsUp(cells []cell) bool {
	for i, c := range cells {
		if c.tile != cells[0].tile+i {
			return false
		}
	}
	return true
}

// checkCount compares the first line with the starts, and with the count of all the boards.
func (h *header) checkCount(starts []model.Board, all int) error {
	if h.count == nil || len(starts) == 0 {
		return nil
	}
	number, _ := strconv.Atoi(h.count.own()) // 0 if there are two
	size := model.Size{Rows: max(number, h.size.Rows), Cols: max(number, h.size.Cols)}
	allFit := !slices.ContainsFunc(starts, func(b model.Board) bool { return b.Size() != size })
	if allFit && (len(starts) == 1 || number == 0) || number == len(starts) || number == all {
		return nil
	}
	return &Error{h.count.number, fmt.Errorf(
		"%s is neither the side of one grid nor the count of the boards, which is %d",
		quote(h.count.own()), len(starts))}
}
