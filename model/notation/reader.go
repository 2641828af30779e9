package notation

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"slidewise/model"
)

// reader goes through the runs of a text once, and makes each a part of a board, wrapping, or a fault.
type reader struct {
	*scanner
	collector
	labeller

	boards   int         // so far, goals included
	board    model.Board // the latest
	rows     []run       // its runs, if nothing has come since
	stray    *run        // the wrapping that came last, if no board has come since
	lastLine *line       // of the run before
	lead     *run        // a first line of one or two numbers
}

var errNotUTF8 = errors.New("this text is not UTF-8, so save it as UTF-8")

func readDocument(text io.Reader, options Options) (Document, error) {
	r := &reader{scanner: newScanner(text, options)}
	r.pairs = options.Pairs
	document, err := r.read()
	if err != nil && r.notUTF8 && !errors.Is(err, errNotUTF8) {
		err = fmt.Errorf("%w; %w", err, errNotUTF8)
	}
	return document, err
}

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

// take deals with the first of the runs, and returns how many it used.
func (r *reader) take(runs []run) (int, error) {
	first := runs[0]
	if r.lead != nil && len(r.lead.cells) == 2 && first.size == (model.Size{}) && !r.lead.together {
		first.size = r.leadSize()
	}
	r.reach(first.line, r.recent)
	found := findBoards(runs, r.boards+1, first.line != r.lastLine)
	switch {
	case found.runs > 0:
		return found.runs, r.takeBoards(found.boards, runs[:found.runs])
	case r.isLead(runs):
		first.cells = withoutPadding(first.cells)
		lead := first
		r.lead = &lead
		return 1, nil
	case !isWrapping(runs, r.boards+1):
		return 0, r.fault(runs)
	case len(r.rows) > 0 && couldBelong(first, r.rows, r.board):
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
	for _, e := range r.label(boards, rows) {
		if err := r.add(e); err != nil {
			return err
		}
	}
	r.boards += len(boards)
	r.board, r.rows, r.stray = boards[len(boards)-1], rows, nil
	return nil
}

// fault explains why no board starts at the first run.
func (r *reader) fault(runs []run) error {
	rows := faultyRows(runs, r.boards+1)
	if first := rows[0]; len(r.rows) > 0 && !first.afterGap && !first.afterWords && first.heading.text == "" && !repeatsTile(first, r.board) {
		rows = slices.Concat(r.rows, rows) // what looked like a board was the top of this one
	}
	err := explain(rows, r.boards+1)
	if r.stray != nil && r.stray.number == rows[0].number-1 && len(r.stray.cells) > 1 {
		err = fmt.Errorf("%w (line %d has words, so it was taken for a title)", err, r.stray.number)
	}
	return err
}

// isLead reports whether the text opens with a side, a count, or rows and columns, as judges' files do.
func (r *reader) isLead(runs []run) bool {
	first := runs[0]
	if r.boards > 0 || r.lead != nil || first.hasWords || first.comment || len(runs) == 1 || runs[1].line == first.line {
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
	if r.pairs {
		count /= 2
	}
	allFit := !slices.ContainsFunc(boards, func(b model.Board) bool { return b.Size() != r.leadSize() })
	if number := strings.TrimLeft(text, "0"); allFit && (count == 1 || !isNumber(text)) || number == fmt.Sprint(count) || number == fmt.Sprint(r.boards) {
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
	r.reach(&r.next, r.recent)
	below, named := r.pending, r.scanner.goal
	if r.boards == 2 && takeCaptions(r.recent, cmp.Or(below.text, r.behind), r.beside) {
		below = heading{}
	}
	if r.boards == 1 && !r.pairs && !strings.ContainsAny(r.recent[0].label, ":=") { // a heading such as "Goal of this week"
		r.keep(r.recent[0])
		r.recent = nil
	}
	if r.boards == 2 && !r.pairs && named.line == 0 && !isPlainGoal(r.recent[0].label) && !isPlainGoal(r.recent[1].label) {
		if err := r.takeLooseGoal(); err != nil {
			return Document{}, err
		}
	}
	if r.boards == 2 && named.isDrawnBy(r.recent) {
		r.recent = r.recent[:1]
	}
	if len(r.recent) > 0 {
		if err := r.settle(); err != nil {
			return Document{}, err
		}
	}
	switch goal := r.collector.goal; {
	case r.pairs && named.line > 0:
		return Document{}, &Error{named.line, errors.New("in pairs, each start is followed by its goal as a board")}
	case goal.line > 0 && named.line > 0:
		return Document{}, &Error{max(goal.line, named.line), errSecondGoal(min(goal.line, named.line))}
	case goal.line > 0:
		r.Goal, r.goalLine = goal.board.String(), goal.line
	case named.line > 0:
		r.Goal, r.goalLine = named.name, named.line
	case r.pairs:
	case named.unmet != nil:
		return Document{}, named.unmet
	case isPlainGoal(below.text) && !strings.Contains(below.text, "#"):
		return Document{}, &Error{below.line, errNoGoalFollows}
	}
	if r.count == 0 && r.Goal != "" {
		return Document{}, onlyGoalError{r.Goal}
	}
	if r.count == 0 {
		return Document{}, errors.New("no board found: write one as 2 3 4 1 5 x 7 6 8")
	}
	var err error
	r.Boards, err = r.unpack()
	if err == nil {
		err = r.checkLead(r.Boards)
	}
	if err != nil {
		return Document{}, err
	}
	return r.Document, nil
}

// takeLooseGoal makes one of exactly two boards the goal, if their labels or an arrow say which.
func (r *reader) takeLooseGoal() error {
	at := goalAmong(r.recent[0].label, r.recent[1].label)
	if at < 0 {
		if label := r.recent[1].label; strings.ToValidUTF8(label, "") != label {
			return &Error{r.recent[1].line, fmt.Errorf("this board's label cannot be read: %w", errNotUTF8)}
		}
		return nil
	}
	r.collector.goal, r.goalHint = r.recent[at], tidy(r.recent[at].label)
	if roleOf(r.recent[at].label) <= noRole {
		r.goalHint = tidy(r.recent[1].label) // the arrow
	}
	r.recent = slices.Delete(r.recent, at, at+1)
	return nil
}
