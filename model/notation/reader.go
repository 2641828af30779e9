package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"slidewise/model"
)

// reader goes through the runs of a text once, and makes each a part of a board, wrapping, or a fault.
type reader struct {
	scanner
	labeller

	boards      packedBoards // so far, goals included
	firstNumber int          // of the boards in a list
	boardLine   int          // on which the latest starts
	rows        []run        // its runs, if nothing has come since
	stray       *run         // the wrapping that came last, if no board has come since
	lastLine    *line        // of the run before
	lead        *run         // a first line of one or two numbers
}

var errNoBoard = errors.New("no board found: write one as 2 3 4 1 5 x 7 6 8")

func newReader(text string, options Options, tiles spelling) *reader {
	return &reader{firstNumber: 1, scanner: scanner{
		unread: text, options: options, spelling: tiles, next: line{size: options.Size}, comments: comments{numbers: map[int][]cell{}},
	}}
}

func (r *reader) read() (Document, error) {
	runs, err := r.ahead(0)
	for used := 0; err == nil && len(runs) > 0; {
		if used, err = r.take(runs, r.firstNumber+r.boards.count); err == nil {
			r.lastLine = runs[used-1].line
			runs, err = r.ahead(used)
		}
	}
	if err != nil {
		return Document{}, err
	}
	return r.finish()
}

// take deals with the first of the runs, and returns how many it used. The next board has that number in a list.
func (r *reader) take(runs []run, number int) (int, error) {
	first := runs[0]
	if r.lead != nil && len(r.lead.cells) == 2 && first.size == (model.Size{}) && !r.lead.together {
		first.size = r.leadSize()
	}
	r.reach(first.line)
	found := findBoards(runs, number, first.line != r.lastLine)
	switch heads := first.line != r.lastLine && headsColumns(runs); {
	case heads && runs[1].cells[0].text == "0" && len(runs[1].cells) > len(withoutPadding(first.cells)):
		r.firstNumber = 0 // the rows are numbered too
		return 1, nil
	case heads && found.runs == 0 && first.cells[0].text == "0":
		return 1, nil
	case heads && found.runs == 1 && r.boards.count == 0 && strings.ContainsAny(first.text, ",;\t"):
		return 0, &Error{first.number, errors.New(
			`this may be a board or the numbers of the columns: delete the line, or put "Start:" before it`)}
	case found.runs > 0:
		return found.runs, r.takeBoards(found.boards, runs[:found.runs])
	case r.isLead(runs):
		lead := first
		lead.cells = withoutPadding(first.cells)
		r.lead = &lead
		return 1, nil
	case !isWrapping(runs, number),
		r.spelling.inNumbers != nil && len(first.cells) > 1 && slices.ContainsFunc(first.cells, isForeign):
		return 0, r.fault(runs, number)
	case !first.afterWords && len(r.comments.numbers[first.number]) > 0: // the two halves of a row
		return 0, &Error{first.number, errHash}
	case len(r.rows) > 0 && couldBelong(first, r.rows, r.boards.last):
		return 0, errCouldBelong(first)
	}
	// The parts of one list on a line all count as beside the board before or after it.
	sameList := first.line == r.lastLine && !first.afterWords
	if !sameList || r.stray == nil || len(first.cells) >= len(r.stray.cells) {
		stray := first
		r.stray = &stray
	}
	if !sameList && first.digits() > 0 {
		r.rows = nil
	}
	return 1, nil
}

func (r *reader) takeBoards(boards []model.Board, rows []run) error {
	if r.stray != nil && couldBelong(*r.stray, rows, boards[0]) {
		return errCouldBelong(*r.stray)
	}
	first, board, cells := rows[0], boards[0], gridOf(rows)
	if r.spelling.inNumbers != nil && (cells.count(isTile) == board.Size().Cells() ||
		r.spelling.sign != "" && cells.count(func(c cell) bool { return c.text == r.spelling.sign }) == 0) {
		return &Error{first.number, errors.New("the blank is missing")}
	} else if err := r.comments.checkBeside(board, rows); err != nil {
		return err
	}
	r.name(r.boards.count, len(boards), rows)
	afterName := r.boards.count == 1 && r.boardLine < r.goal.line && r.goal.line <= first.number
	if own := &r.labels[len(r.labels)-1]; afterName && own.text == "" && board == model.Goal(r.goal.name).Board(board.Size()) {
		own.text, own.role = "goal", goalRole // it shows the goal that has just been named
	}
	for _, board := range boards {
		r.boards.add(board)
	}
	r.boardLine, r.rows, r.stray = first.number, rows, nil
	return nil
}

// fault explains why no board starts at the first run.
func (r *reader) fault(runs []run, number int) error {
	rows := faultyRows(runs, number)
	if first := rows[0]; len(r.rows) > 0 && !first.afterGap && !first.afterWords && first.heading.text == "" &&
		!repeatsTile(first, r.boards.last) {
		rows = slices.Concat(r.rows, rows) // what looked like a board was the top of this one
	}
	err := explain(rows, number)
	if r.stray != nil && r.stray.number == rows[0].number-1 && len(r.stray.cells) > 1 {
		err = fmt.Errorf("%w (line %d has words, so it was taken for a title)", err, r.stray.number)
	}
	return err
}

// isLead reports whether the text opens with a side, a count, or rows and columns, as judges' files do.
func (r *reader) isLead(runs []run) bool {
	first := runs[0]
	if r.boards.count > 0 || r.lead != nil || first.hasWords || len(runs) == 1 || runs[1].line == first.line {
		return false
	}
	if isNumber(first.text[first.from:first.to]) {
		return !first.together || startsBoard(runs[1:], 1)
	}
	cells := withoutPadding(first.cells)
	return len(cells) == 2 && countCells(cells, isTile) == 2 && (len(withoutPadding(runs[1].cells)) != 2 || startsBoard(runs[1:], 1))
}

func (r *reader) leadSize() model.Size {
	if cells := r.lead.cells; !r.lead.together {
		return model.Size{Rows: int(cells[0].tile), Cols: int(cells[len(cells)-1].tile)}
	}
	return model.Size{}
}

func (r *reader) checkLead(boards []model.Board) error {
	if r.lead == nil {
		return nil
	}
	text, count := r.lead.text[r.lead.from:r.lead.to], len(boards)
	allFit := !slices.ContainsFunc(boards, func(b model.Board) bool { return b.Size() != r.leadSize() })
	if number := strings.TrimLeft(text, "0"); allFit && (count == 1 || !isNumber(text)) || number == fmt.Sprint(count) || number == fmt.Sprint(r.boards.count) {
		return nil
	}
	return &Error{r.lead.number, fmt.Errorf("%s is neither the side of one grid nor the count of the boards, which is %d",
		quote(text), count)}
}

// finish settles the goal, now that it is known how many boards there are.
func (r *reader) finish() (Document, error) {
	r.reach(&r.next)
	if r.boards.count == 2 {
		r.takeCaptions()
	}
	r.followArrows()
	d := Document{Boards: r.boards.unpack(), labels: r.labels, Goal: r.goal.name, goalLine: r.goal.line}
	err := r.settleGoal(&d)
	switch {
	case err != nil:
	case len(d.Boards) == 0 && d.Goal != "":
		err = OnlyGoalError{d.Goal}
	case len(d.Boards) == 0:
		err = errNoBoard
	default:
		err = r.checkLead(d.Boards)
	}
	if err != nil {
		return Document{}, err
	}
	return d, nil
}

func (r *reader) settleGoal(d *Document) error {
	switch {
	case r.options.Pairs && r.goal.line > 0:
		return &Error{r.goal.line, errors.New("in pairs, each start is followed by its goal as a board")}
	case r.options.Pairs && r.boards.count%2 == 1:
		return &Error{r.boardLine, errors.New("this board has no goal to make a pair with")}
	case r.options.Pairs:
		return d.takePairs()
	}
	goals, err := findGoals(d.labels, r.boards.count, d.Goal != "")
	switch below := r.pending; {
	case r.options.Trace && (len(goals) != 1 || goals[0].role != goalRole):
		return nil
	case len(goals) > 0:
		return d.takeGoal(goals, r.goal)
	case d.Goal != "":
		return nil
	case r.goal.unmet != nil:
		return r.goal.unmet
	case roleOf(below.text) == goalRole && startsWithGoal.MatchString(below.text) && !strings.Contains(below.text, "#"):
		return &Error{below.line, errors.New("no goal follows this label")}
	case r.boards.count > 1 && strings.Contains(d.label(r.boards.count-1).text, "\uFFFD\uFFFD"): // it may be a goal's label
		return errUnclearGoal
	}
	return err
}
