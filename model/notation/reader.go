package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"slidewise/model"
)

// reader goes through the runs of a text once, and makes each a part of a board, a header, wrapping, or a fault.
type reader struct {
	scanner
	labeller
	header

	boards   packedBoards // so far, goals included
	board    model.Board  // the latest
	rows     grid         // its runs
	skipped  grid         // the wrapping since then
	lastLine *line        // of the run before
}

var errNoBoard = errors.New("no board found: write one as 2 3 4 1 5 x 7 6 8")

func (r *reader) read() (Document, error) {
	r.next.size = r.options.Size
	runs, err := r.ahead(0)
	for err == nil && len(runs) > 0 {
		var used int
		if used, err = r.take(runs); err == nil {
			r.lastLine = runs[used-1].line
			runs, err = r.ahead(used)
		}
	}
	if err = cmp.Or(err, r.skipComments(&r.next)); err != nil {
		return Document{}, err
	}
	r.finishLabels(&r.next, r.boards.count)
	d := Document{Boards: r.boards.unpack(), labels: r.labels, Goal: r.goal.name, goalLine: r.goal.line}
	if err = r.settleGoal(&d); err == nil && len(d.Boards) == 0 && d.Goal == "" {
		err = errNoBoard
	}
	return d, cmp.Or(err, r.checkCount(d.Boards, r.boards.count))
}

// take deals with the first of the runs, and returns how many it used.
func (r *reader) take(runs grid) (int, error) {
	first, number := runs[0], r.boards.count+1
	if r.rowsAreNumbered {
		number = first.cells[0].tile
	}
	first.size = cmp.Or(first.size, r.size)
	r.reach(first.line)
	boards, used := findBoards(runs, number, first.line != r.lastLine)
	if first.line != r.lastLine {
		if isHeader, err := r.takeHeader(runs, used, r.boards.count); isHeader {
			return 1, err
		}
	}
	for _, row := range runs[:max(used, 1)] {
		if err := r.skipComments(row.line); err != nil {
			return 0, err
		}
	}
	if used > 0 {
		return used, r.takeBoards(boards, runs[:used])
	} else if !isWrapping(runs, number) || r.spelling.isForeign(first) {
		return 0, r.fault(runs, number)
	}
	return 1, r.skip(first)
}

// skip drops a stray, unless it could belong to the board before it. The next board checks it too.
func (r *reader) skip(stray run) error {
	r.skipped = append(r.skipped.latest(), stray)
	if r.rows == nil {
		return nil
	}
	return checkApart(stray, r.rows, r.board.Size())
}

func (r *reader) skipComments(l *line) (err error) {
	for ; len(l.comments) > 0; l.comments = l.comments[1:] {
		err = cmp.Or(err, r.skip(l.comments[0]))
	}
	return err
}

func (r *reader) takeBoards(boards []model.Board, rows grid) error {
	for _, stray := range r.skipped {
		if err := checkApart(stray, rows, boards[0].Size()); err != nil {
			return err
		}
	}
	if !r.spelling.fits(rows, boards[0]) {
		return &Error{rows[0].number, errors.New("the blank is missing")}
	}
	r.name(r.boards.count, len(boards), rows)
	afterName := r.boards.count == 1 && r.rows[0].number < r.goal.line && r.goal.line <= rows[0].number
	if own := r.latest(); afterName && own.text == "" && r.goal.is(boards[0]) {
		own.text, own.role = "goal", goalRole // it shows the goal that has just been named
	}
	for _, r.board = range boards {
		r.boards.add(r.board)
	}
	r.rows, r.skipped = rows, r.skipped[:0]
	return nil
}

// fault explains why no board starts at the first run.
func (r *reader) fault(runs grid, number int) error {
	rows, first := meantAsBoard(runs, number), runs[0]
	if n := len(r.rows); n > 0 && r.rows[n-1].block == first.block && !first.afterWords &&
		!repeatsTile(first, r.board) {
		rows = slices.Concat(r.rows, rows) // what looked like a board was the top of this one
	}
	err := explain(rows, number)
	if n := len(r.skipped) - 1; n >= 0 && r.skipped[n].number == rows[0].number-1 && r.skipped[n].hasWords &&
		len(r.skipped[n].cells) > 1 {
		err = fmt.Errorf("%w (line %d has words, so it was taken for a title)", err, r.skipped[n].number)
	}
	return err
}
