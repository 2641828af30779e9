package notation

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// label is what the text says of a board.
type label struct {
	text        string // as written
	board, line int
	role        role
	inline      bool // it is on its board's line
	besideBoard bool // so is the board before
	inComment   bool
	distant     bool // other words have come since, so it may be meant for no board
}

// add takes some later words in place of the label, unless that would lose the goal, or a role to a scrap of code.
func (l *label) add(text string, line int) {
	const longest, sentence = 500, 4
	text = text[max(0, len(text)-longest):]
	switch later := (label{text: text, line: line, role: roleOf(text)}); {
	case l.text == "" && isArrow(text):
		l.text, l.line = string([]rune(text[strings.IndexAny(text, arrows):])[0]), line
	case !hasLetter(text), strings.HasPrefix(strings.TrimSpace(text), "```"): // the language of a block of code
	case l.role == noRole, later.role != noRole:
		*l = later
	case onlyFillers(wordsOf(text)),
		(len(wordsOf(text)) < sentence || strings.ContainsAny(text, "=|\t")) && !endsSentence.MatchString(text):
	case mentionsGoal(l.text) && l.role > noRole:
		l.distant = true
	default:
		*l = later
	}
}

// labels are in the order of their boards. A board may have none.
type labels []label

func (all labels) of(board int) label {
	if at, found := slices.BinarySearchFunc(all, board, func(l label, b int) int { return l.board - b }); found {
		return all[at]
	}
	return label{board: board}
}

// labeller follows the words between boards, and gives each board those that name it.
type labeller struct {
	labels  labels // the latest board has one, even if it is empty
	pending label  // of the next board
	columns string // the heading of the latest boards side by side, which holds for more below them
	current *line
	offset  int // how much of the current line boards have taken
}

var (
	// A remark behind a board speaks of that board. Other words there lead on to the next.
	remark       = regexp.MustCompile(`^[^\pL\d]*(#|//|/\*|%|--|←|\(|is\b|\pL+( \pL+)?[^\pL\d:=]*$)`)
	pointsBack   = regexp.MustCompile(`^\s*(is\b|\(\pL+\))`)
	endsInGoal   = regexp.MustCompile(`(?i)(goal|target)( \pL+)?[^\pL:]*$`)
	endsSentence = regexp.MustCompile(`\pL[:.]\s*$`)
	boardName    = regexp.MustCompile(`(?i)\S+( (state|board|config\w*|position))?`)
	headingGaps  = regexp.MustCompile(`\s{2,}|[\t|│,&:` + arrows + `]`)
)

// namesColumns matches the headings of a column of starts and a column of goals, in either order.
var namesColumns = regexp.MustCompile(`(?i)((start|initial|board|puzzle|state)[\s,;|&"]+(goal|target)` +
	`|(goal|target)( state| board)?[\s,;|&"]+(start|initial|puzzle)|(goal|target)"? *[\t,;|&][\s"]*board)[^:=]*$`)

func (l *labeller) latest() *label { return &l.labels[len(l.labels)-1] }

// reach moves on to a line. What is left of the line before is a remark on the latest board, or a heading for the next.
func (l *labeller) reach(next *line) {
	if next == l.current {
		return
	}
	if l.current != nil {
		rest := l.current.text[l.offset:]
		if l.offset > 0 && hasLetter(rest) && remark.MatchString(rest) && !leadsToGoal.MatchString(rest) {
			l.latest().addRole(rest)
		} else {
			l.pending.add(rest, l.current.number)
		}
	}
	if next.heading.text != "" {
		l.pending.add(next.heading.text, next.heading.line)
		l.pending.distant = next.heading.distant
	}
	l.current, l.offset = next, 0
}

// addRole takes some words as the label, if they say more than it does.
func (l *label) addRole(words string) {
	if l.role == noRole && (roleOf(words) != noRole || l.text == "" && isArrow(words)) {
		l.text, l.role = words, roleOf(words)
	}
}

// name labels the boards that some runs hold, given the index of the first and their count.
func (l *labeller) name(board, count int, rows grid) {
	first, last := rows[0], rows[len(rows)-1]
	l.columns = cmp.Or(l.pending.text, l.columns)
	if before := first.text[min(l.offset, first.from):first.from]; l.offset > 0 && l.latest().role == noRole &&
		pointsBack.MatchString(before) {
		l.latest().addRole(before)
	} else if l.pending.add(before, first.number); l.pending.text == "" && countDigits(before) > 0 {
		l.pending = label{text: before, line: first.number} // its number in a list
	}
	if board > 0 && l.latest().text == "" && !l.latest().besideBoard && !isArrow(l.pending.text) {
		l.labels = l.labels[:len(l.labels)-1]
	}
	for i := range count {
		l.labels = append(l.labels,
			label{board: board + i, line: first.number, besideBoard: i > 0 || l.offset > 0, inComment: first.inComment})
	}
	added := l.labels[len(l.labels)-count:]
	if own := &added[0]; !added.shareHeading(l.columns) && l.pending.text != "" {
		own.text, own.role, own.line = l.pending.text, l.pending.role, l.pending.line
		own.inline = own.line == first.number
		if own.role == maybeGoal && own.inline && endsInGoal.MatchString(own.text) {
			own.role = goalRole // Solve for the goal 123804765
		} else if count > 1 && !own.inline || l.pending.distant {
			own.role = min(own.role, maybeGoal) // it may be meant for another board
		}
	}
	// Words and arrows may also stand beside any row, or between boards that are side by side.
	for i, row := range rows[1:] {
		if above := rows[i]; row.line != above.line {
			added[0].addRole(row.text[:row.from])
			added[count-1].addRole(above.text[above.to:])
			if count > 1 {
				added[1].addRole(row.heading.text)
			}
		} else if count > 1 {
			added[1].addRole(row.text[min(above.to, row.from):row.from])
		}
	}
	l.pending, l.current, l.offset = label{}, last.line, last.to
}

// shareHeading gives boards that stand side by side a name each, and reports whether the line has just that many.
func (all labels) shareHeading(text string) bool {
	if len(all) < 2 {
		return false
	}
	for _, names := range [][]string{headingGaps.Split(text, -1), boardName.FindAllString(text, -1)} {
		if names = slices.DeleteFunc(names, func(s string) bool { return !hasLetter(s) }); len(names) == len(all) {
			for i, name := range names {
				all[i].text, all[i].role = name, roleOf(name)
			}
			return true
		}
	}
	return false
}

// finishLabels settles what only the end of the text can tell. Words that are left there show that the labels of two
// boards stand below them. An arrow points to a goal, but arrows in a chain show a path.
func (l *labeller) finishLabels(end *line, boards int) {
	l.reach(end)
	if first, second := l.labels.of(0), l.labels.of(1); first.inline && second.besideBoard && second.role == noRole &&
		namesColumns.MatchString(first.text) {
		l.labels[0].role = maybeGoal // in a table on one line, the last heading is not the first board's
	}
	two, below := labels{l.labels.of(0), l.labels.of(1)}, l.pending
	if between := two[1]; boards == 2 && two[0].role == noRole {
		two[1].line = cmp.Or(between.line, below.line)
		if between.role == noRole && between.besideBoard && two.shareHeading(below.text) {
			l.labels, l.pending = two, label{}
		} else if between.role*below.role < 0 && !leadsOn.MatchString(between.text) { // a start and a goal
			two[0].text, two[0].role, two[1].text, two[1].role = between.text, between.role, below.text, below.role
			l.labels, l.pending = two, label{}
		}
	}
	for i := 1; i < len(l.labels); i++ {
		switch from, to := &l.labels[i-1], &l.labels[i]; {
		case !isArrow(to.text), isArrow(from.text), isArrow(l.labels.of(to.board + 1).text):
		case strings.ContainsAny(to.text, backwardArrows):
			from.role = goalRole
		default:
			to.role = goalRole
		}
	}
}

func isArrow(text string) bool { return !hasLetter(text) && strings.ContainsAny(text, arrows) }

// tidy makes a label fit to be shown.
func tidy(label string) string {
	if name, _, _ := strings.Cut(label, "="); hasLetter(name) && strings.Count(label, "=") == 1 {
		label = name
	}
	label = strings.TrimFunc(label, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && kindOf(r) != arrow && r != utf8.RuneError
	})
	return fmt.Sprintf("%.80s", strings.Join(strings.Fields(label), " "))
}
