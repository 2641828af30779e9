package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// label is what the text says of a board.
type label struct {
	text        string // as written
	board, line int
	role        role
	inline      bool // it is on its board's line
	besideBoard bool // so is the board before
	inComment   bool
}

// labeller follows the words between boards, and gives each board those that name it.
type labeller struct {
	labels  []label // of the boards that have one, and of the latest
	pending heading
	columns string // the heading of the latest boards side by side, which holds for more below them
	current *line
	offset  int32 // how much of the current line boards have taken
}

// A remark behind a board speaks of that board. Other words there lead on to the next.
var remark = regexp.MustCompile(`^[^\pL\d]*(#|//|/\*|%|--|←|\(|is\b|\pL+( \pL+)?[^\pL\d:=]*$)`)

var pointsBack = regexp.MustCompile(`^\s*(is\b|\(\pL+\))`)

// reach moves on to a line. What is left of the line before is a remark on the latest board, or a heading for the next.
func (l *labeller) reach(next *line) {
	if next == l.current {
		return
	}
	if l.current != nil && int(l.offset) < len(l.current.text) {
		rest := l.current.text[l.offset:]
		if l.offset > 0 && hasLetter(rest) && remark.MatchString(rest) && !leadsToGoal.MatchString(rest) {
			l.labels[len(l.labels)-1].addRole(rest)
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
	if l.role == noRole && (hasLetter(words) && roleOf(words) != noRole || l.text == "" && isArrow(words)) {
		l.text, l.role = words, roleOf(words)
	}
}

// name labels the boards that some runs hold, given the index of the first and their count.
func (l *labeller) name(board, count int, rows []run) {
	first, last, above := rows[0], rows[len(rows)-1], l.pending
	own, end := first.text[min(l.offset, first.from):first.from], len(l.labels)-1
	if l.offset > 0 && l.labels[end].role == noRole && pointsBack.MatchString(own) {
		l.labels[end].addRole(own)
	} else if own != "" {
		l.pending.add(own, first.number)
		if l.pending.text == "" && countDigits(own) > 0 { // its number in a list
			l.pending = heading{text: own, line: first.number}
		}
	}
	if end >= 0 && l.labels[end].text == "" && !isArrow(l.pending.text) {
		l.labels = l.labels[:end]
	}
	for i := range count {
		l.labels = append(l.labels, label{board: board + i, line: first.number, besideBoard: i > 0 || l.offset > 0, inComment: first.inComment})
	}
	labels := l.labels[len(l.labels)-count:]
	if l.columns = cmp.Or(above.text, l.columns); !shareHeading(labels, l.columns) && l.pending.text != "" {
		own := &labels[0]
		own.text, own.line, own.inline = l.pending.text, l.pending.line, l.pending.line == first.number
		if own.role = roleOf(own.text); own.role == maybeGoal && own.inline && endsInGoal.MatchString(own.text) {
			own.role = goalRole // Solve for the goal 123804765
		} else if count > 1 && !own.inline || l.pending.distant {
			own.role = min(own.role, maybeGoal) // it may be meant for another board
		}
	}
	// Words and arrows may also stand beside any row, or between boards that are side by side.
	for i, row := range rows[1:] {
		switch before := rows[i]; {
		case row.line == before.line && count > 1:
			labels[1].addRole(row.text[min(before.to, row.from):row.from])
		case row.line == before.line:
		case count > 1:
			labels[0].addRole(row.text[:row.from])
			labels[1].addRole(row.heading.text)
		default:
			labels[0].addRole(row.text[:row.from])
			labels[0].addRole(before.text[before.to:])
		}
	}
	l.pending, l.current, l.offset = heading{}, last.line, last.to
}

// shareHeading gives boards that stand side by side a name each, and reports whether the line has just that many.
func shareHeading(labels []label, text string) bool {
	if len(labels) < 2 {
		return false
	}
	for _, names := range [][]string{headingGaps.Split(text, -1), boardName.FindAllString(text, -1)} {
		if names = slices.DeleteFunc(names, func(name string) bool { return !hasLetter(name) }); len(names) == len(labels) {
			for i, name := range names {
				labels[i].text, labels[i].role = name, roleOf(name)
			}
			return true
		}
	}
	return false
}

// takeCaptions moves the labels of two boards up if they stand below them, as the words left at the end show.
func (l *labeller) takeCaptions() {
	two := []label{Document{labels: l.labels}.label(0), Document{labels: l.labels}.label(1)}
	between, below := two[1], roleOf(l.pending.text)
	switch {
	case two[0].role != noRole:
		return
	case between.role == noRole && between.besideBoard && shareHeading(two, l.pending.text):
	case min(between.role, below) == startRole && max(between.role, below) > noRole && !leadsOn.MatchString(between.text):
		two[0].text, two[0].role, two[1].text, two[1].role = between.text, between.role, l.pending.text, below
	default:
		return
	}
	two[1].line = cmp.Or(two[1].line, l.pending.line)
	l.labels, l.pending = two, heading{}
}

// followArrows makes a goal of the board that an arrow points to. Arrows in a chain show a path, and point to none.
func (l *labeller) followArrows() {
	for i := 1; i < len(l.labels); i++ {
		from, to := &l.labels[i-1], &l.labels[i]
		chained := isArrow(from.text) || i+1 < len(l.labels) && isArrow(l.labels[i+1].text) && l.labels[i+1].board == to.board+1
		if !isArrow(to.text) || chained {
			continue
		}
		if strings.ContainsAny(to.text, backwardArrows) {
			to = from
		}
		to.role = goalRole
	}
}

func isArrow(text string) bool {
	return text != "" && strings.ContainsAny(text, forwardArrows+backwardArrows) && !hasLetter(text)
}
