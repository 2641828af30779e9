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
	*scanner
	labeller

	boards    []model.Board // so far, goals included
	lineCount int
	fromZero  bool  // the boards are numbered as pandas does it
	boardLine int   // on which the latest starts
	rows      []run // its runs, if nothing has come since
	stray     *run  // the wrapping that came last, if no board has come since
	lastLine  *line // of the run before
	lead      *run  // a first line of one or two numbers
	counting  *line // a first line whose board could be the numbers of the columns
}

var errNoBoard = errors.New("no board found: write one as 2 3 4 1 5 x 7 6 8")

var errNotUTF8 = errors.New("this is not text in UTF-8: if it is text, save it as UTF-8")

func (r *reader) read() (Document, error) {
	for runs := r.ahead(0); len(runs) > 0; {
		used, err := r.take(runs)
		// A fault that stopped the scanner may have cut this board short.
		if located, ok := errors.AsType[*Error](err); err != nil && (r.err == nil || ok && located.Line < r.next.number-model.MaxSide) {
			return Document{}, err
		} else if err != nil {
			break
		}
		r.lastLine = runs[used-1].line
		runs = r.ahead(used)
	}
	if r.err != nil {
		return Document{}, r.err
	}
	return r.finish()
}

// number returns the number that the next board has in a list.
func (r *reader) number() int {
	if r.fromZero {
		return len(r.boards)
	}
	return len(r.boards) + 1
}

// take deals with the first of the runs, and returns how many it used.
func (r *reader) take(runs []run) (int, error) {
	first := runs[0]
	if r.lead != nil && len(r.lead.cells) == 2 && first.size == (model.Size{}) && !r.lead.together {
		first.size = r.leadSize()
	}
	r.reach(first.line)
	found := findBoards(runs, r.number(), first.line != r.lastLine)
	switch {
	case len(runs) > 1 && headsColumns(runs, found.runs > 0):
		r.fromZero = len(runs[1].cells) > len(withoutPadding(first.cells))
		return 1, nil
	case found.runs > 0:
		return found.runs, r.takeBoards(found.boards, runs[:found.runs])
	case r.isLead(runs):
		first.cells = withoutPadding(first.cells)
		lead := first
		r.lead = &lead
		return 1, nil
	case !isWrapping(runs, r.number()):
		return 0, r.fault(runs)
	case len(r.rows) > 0 && couldBelong(first, r.rows, r.boards[len(r.boards)-1]):
		return 0, errCouldBelong(first.text, first.number)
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
		return errCouldBelong(r.stray.text, r.stray.number)
	}
	first, last, board := rows[0], rows[len(rows)-1], boards[0]
	if r.tiles.inNumbers != nil && (gridOf(rows).count(isTile) == board.Size().Cells() ||
		r.tiles.blank != "" && gridOf(rows).count(func(c cell) bool { return c.text == r.tiles.blank }) == 0) {
		return &Error{first.number, errors.New("the blank is missing")}
	}
	for _, c := range []heading{first.commentAbove, {first.comment, first.number}, {last.comment, last.number}, last.commentBelow} {
		if c.text != "" && hidesTiles(c.text, board) {
			return errCouldBelong(c.text, c.line)
		}
	}
	if r.options.Pairs && len(r.boards)%2 == 1 && board.Size() != r.boards[len(r.boards)-1].Size() {
		return &Error{first.number, model.Puzzle{Start: r.boards[len(r.boards)-1], Goal: board}.Check()}
	}
	if len(r.boards) == 0 && len(rows) == 1 && first.heading.text == "" && isColumnNumbers(first) && strings.ContainsAny(first.text, ",;\t") {
		r.counting = first.line
	}
	r.name(len(r.boards), len(boards), rows)
	if own := &r.labels[len(r.labels)-1]; len(r.boards) == 1 && own.text == "" && r.boardLine < r.goal.line && r.goal.line <= first.number &&
		board == model.Goal(r.goal.name).Board(board.Size()) {
		own.text, own.role = "goal", goalRole // it shows the goal that has just been named
	}
	// Millions of boards would take several times their memory in a slice that grew step by step.
	const longList = 10_000
	if len(r.boards) == longList {
		r.boards = slices.Grow(r.boards, (r.lineCount/first.number+1)*longList)
	}
	r.boards = append(r.boards, boards...)
	r.boardLine, r.rows, r.stray = first.number, rows, nil
	return nil
}

// fault explains why no board starts at the first run.
func (r *reader) fault(runs []run) error {
	rows := faultyRows(runs, r.number())
	if first := rows[0]; len(r.rows) > 0 && !first.afterGap && !first.afterWords && first.heading.text == "" && !repeatsTile(first, r.boards[len(r.boards)-1]) {
		rows = slices.Concat(r.rows, rows) // what looked like a board was the top of this one
	}
	err := explain(rows, r.number())
	if r.stray != nil && r.stray.number == rows[0].number-1 && len(r.stray.cells) > 1 {
		err = fmt.Errorf("%w (line %d has words, so it was taken for a title)", err, r.stray.number)
	}
	return err
}

// isLead reports whether the text opens with a side, a count, or rows and columns, as judges' files do.
func (r *reader) isLead(runs []run) bool {
	first := runs[0]
	if len(r.boards) > 0 || r.lead != nil || first.hasWords || len(runs) == 1 || runs[1].line == first.line {
		return false
	}
	if isNumber(first.text[first.from:first.to]) {
		return !first.together || startsBoard(runs[1:], 1)
	}
	cells := withoutPadding(first.cells)
	if len(cells) != 2 || !isTile(cells[0]) || !isTile(cells[1]) {
		return false
	}
	return len(withoutPadding(runs[1].cells)) != 2 || startsBoard(runs[1:], 1)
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
	if number := strings.TrimLeft(text, "0"); allFit && (count == 1 || !isNumber(text)) || number == fmt.Sprint(count) || number == fmt.Sprint(len(r.boards)) {
		return nil
	}
	follows := fmt.Sprintf("%d boards follow", len(boards))
	if len(boards) == 1 {
		follows = fmt.Sprintf("one %v board follows", boards[0].Size())
	}
	return &Error{r.lead.number, fmt.Errorf("%s is neither the side of one grid nor the count of the boards: %s", quote(text), follows)}
}

// finish settles the goal, now that it is known how many boards there are.
func (r *reader) finish() (Document, error) {
	r.reach(&r.next)
	if len(r.boards) == 2 {
		r.takeCaptions()
	}
	r.followArrows()
	d := Document{Boards: r.boards, labels: r.labels, Goal: r.goal.name, goalLine: r.goal.line}
	// A list of all the boards in order starts with such a line too.
	if r.counting != nil && len(r.boards) > 1 && !slices.Equal(d.Boards[0].Tiles()[:3], d.Boards[1].Tiles()[:3]) {
		return Document{}, &Error{r.counting.number, errors.New(
			`this may be a board or the numbers of the columns: delete the line, or put "Start:" before it`)}
	}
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
	case r.options.Pairs && len(r.boards)%2 == 1:
		return &Error{r.boardLine, errors.New("this board has no goal to make a pair with")}
	case r.options.Pairs:
		return d.takePairs()
	}
	goals, err := findGoals(d.labels, len(r.boards), d.Goal != "")
	switch below := r.pending; {
	case len(goals) > 0:
		return d.takeGoal(goals, r.goal)
	case d.Goal != "":
		return nil
	case r.goal.unmet != nil:
		return r.goal.unmet
	case roleOf(below.text) == goalRole && startsWithGoal.MatchString(below.text) && !strings.Contains(below.text, "#"):
		return &Error{below.line, errors.New("no goal follows this label")}
	case r.notUTF8 && len(r.boards) > 1 && strings.Contains(d.label(len(r.boards)-1).text, "\uFFFD\uFFFD"): // it may be a goal's label
		return errNotUTF8
	}
	return err
}
