package notation

import (
	"cmp"
	"regexp"
	"strings"

	"slidewise/model"
)

// labeller follows the words between boards, and gives each board those that name it.
type labeller struct {
	pending heading
	current *line
	offset  int32  // how much of the current line boards have taken
	beside  bool   // the latest boards stood side by side
	behind  string // the remark behind the latest board
	entries []entry
}

// A remark behind a board speaks of that board. Other words there lead on to the next.
var remark = regexp.MustCompile(`^[^\pL\d]*(#|//|/\*|%|--|←|\(|is\b|\pL+( \pL+)?[^\pL\d:=]*$)`)

// reach moves on to a line. What is left of the line before is a remark on the latest board, or a heading for the next.
func (l *labeller) reach(next *line, recent []entry) {
	if next == l.current {
		return
	}
	if l.current != nil && int(l.offset) < len(l.current.text) {
		rest := l.current.text[l.offset:]
		if l.offset > 0 && len(recent) > 0 && hasLetter(rest) && remark.MatchString(rest) && !isInstruction(rest) {
			addRole(&recent[len(recent)-1], rest)
			l.behind = rest
		} else {
			l.pending.add(rest, l.current.number)
		}
	}
	if next.heading.text != "" {
		l.pending.add(next.heading.text, next.heading.line)
	}
	l.current, l.offset = next, 0
}

// addRole gives a board some words as its label, if they say more than the label that it has.
func addRole(e *entry, words string) {
	if isLabel(words) && roleOf(e.label) == noRole && (roleOf(words) != noRole || e.label == "" && !hasLetter(words)) {
		e.label = words
	}
}

func isLabel(text string) bool {
	return hasLetter(text) || strings.ContainsAny(text, forwardArrows+backwardArrows)
}

// label makes entries of the boards that some runs hold.
func (l *labeller) label(boards []model.Board, rows []run) []entry {
	first, last := rows[0], rows[len(rows)-1]
	above := l.pending
	if own := first.text[min(l.offset, first.from):first.from]; own != "" {
		l.pending.add(own, first.number)
		if l.pending.text == "" && countDigits(own) > 0 { // its number in a list
			l.pending = heading{own, first.number}
		}
	}
	l.entries, l.beside = l.entries[:0], len(boards) > 1
	for _, board := range boards {
		l.entries = append(l.entries, entry{board: board, line: first.number})
	}
	var names []string
	if l.beside {
		names = splitHeading(above.text, len(boards))
	}
	if names != nil {
		for i, name := range names {
			l.entries[i].label = name
		}
	} else if !l.beside || l.pending != above {
		l.entries[0].label, l.entries[0].line = l.pending.text, cmp.Or(l.pending.line, first.number)
	}
	// Words and arrows may also stand beside any row, or between boards that are side by side.
	for i, row := range rows[1:] {
		before := rows[i]
		switch {
		case row.line == before.line && l.beside:
			addRole(&l.entries[1], row.text[min(before.to, row.from):row.from])
		case row.line == before.line:
		case l.beside:
			addRole(&l.entries[0], row.text[:row.from])
			addRole(&l.entries[1], row.heading.text)
		default:
			addRole(&l.entries[0], row.text[:row.from])
			addRole(&l.entries[0], before.text[before.to:])
		}
	}
	l.pending, l.behind, l.current, l.offset = heading{}, "", last.line, last.to
	return l.entries
}

// takeCaptions gives two boards the labels that stand below or behind them, if that is where their labels are.
func takeCaptions(two []entry, below string, beside bool) bool {
	if roleOf(two[0].label) != noRole {
		return false
	}
	if names := splitHeading(below, 2); beside && names != nil && roleOf(two[1].label) == noRole && goalAmong(names[0], names[1]) >= 0 {
		two[0].label, two[1].label = names[0], names[1]
		return true
	}
	between, last := roleOf(two[1].label), roleOf(below)
	if between == startRole && last == calledGoal || between == calledGoal && last == startRole {
		two[0].label, two[1].label = two[1].label, below
		return true
	}
	return false
}
