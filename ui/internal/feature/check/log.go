package check

import (
	"regexp"
	"slices"

	"slidewise/model"
)

// entry is a board in a program's log.
type entry struct {
	model.Board
	role role
}

// role is what a board's label says that it is.
type role int

const (
	unlabelled role = iota
	expansion
	aside // a child, or a board in the frontier, the closed list or the path
	start
	other
)

// roleWords has a group for each role, in their order.
var roleWords = regexp.MustCompile(`(?i)` +
	`(expan|\bpop|current|\btak(?:e|ing)|select|visiting|exploring|process|dequeu|扩展)|` +
	`(child|succ|neighbo|generat|push|\badd|insert|queue|frontier|fringe|\bopen|heap|stack|closed|skip|drop|` +
	`duplicate|kept|path|solution|parent)|` +
	`(start|initial)`)

var stepWord = regexp.MustCompile(`(?i)^\W*step\b`)

// roleOf goes by the first telling word, as in "Popped from the frontier" and "Children of the expanded node".
func roleOf(label string) role {
	if words := roleWords.FindStringSubmatch(label); words != nil {
		return expansion + role(slices.Index(words[1:], words[0]))
	}
	switch {
	case stepWord.MatchString(label):
		return expansion
	case label == "":
		return unlabelled
	}
	return other
}

func boardsOf(entries []entry) []model.Board {
	boards := make([]model.Board, len(entries))
	for i, e := range entries {
		boards[i] = e.Board
	}
	return boards
}

// withoutHeading leaves out a start that is only announced before the search takes it.
func withoutHeading(entries []entry) []entry {
	if len(entries) > 1 && entries[0].Board == entries[1].Board && entries[0].role == start && entries[1].role != start {
		return entries[1:]
	}
	return entries
}

// expansionsAmong picks the expansions out of a log by their labels. Where those do not settle it, the trace is Mixed.
func expansionsAmong(log []entry) Evidence {
	isAside := func(e entry) bool { return e.role == aside }
	root, rest := log[0], log[1:] // the first label may be a title, which says nothing of its board
	firstAside := slices.IndexFunc(rest, isAside)
	labelled := slices.ContainsFunc(rest, func(e entry) bool { return e.role == expansion && e.Board != root.Board })
	kept, unsure := slices.Clone(log), false
	switch {
	case labelled && (firstAside >= 0 || showsChildren(boardsOf(log))):
		kept = slices.DeleteFunc(kept, func(e entry) bool { return e.role != expansion })
		if kept[0].Board != root.Board {
			kept = slices.Insert(kept, 0, root)
		}
	case firstAside >= 0 && !slices.ContainsFunc(log, func(e entry) bool { return !isAside(e) }):
		unsure = true // as when each board stands under "Path cost: 3"
	case firstAside >= 0 && !slices.ContainsFunc(rest[firstAside+1:], isAside): // one list follows, such as the path
		kept = kept[:1+firstAside]
	case firstAside >= 0: // a board without a label may be the next expansion, or go on with the list before it
		kept, unsure = slices.Insert(slices.DeleteFunc(kept[1:], isAside), 0, root), true
	case len(rest) > 1: // a board that is labelled unlike the others may be no expansion, though the last may be the goal
		unsure = slices.ContainsFunc(rest[:len(rest)-1], func(e entry) bool { return e.role != rest[0].role })
	}
	trace := boardsOf(kept)
	mixed := unsure || showsChildren(trace) || endsWithPath(trace)
	return Evidence{Trace: trace, LeftOut: len(log) - len(kept), Mixed: mixed}
}

// showsChildren reports whether the start or a child of it stands twice before any deeper board does.
// That is how a log opens which lists a board when it is generated, and again when it is expanded.
func showsChildren(boards []model.Board) bool {
	for i, board := range boards {
		if board != boards[0] && !areNeighbours(board, boards[0]) {
			break
		}
		if slices.Contains(boards[:i], board) && (i == 1 || board != boards[0]) {
			return true
		}
	}
	return false
}

// endsWithPath reports whether the boards end with a walk of several moves from the start, or back to it,
// whose boards have all been listed before, but for the goal. A program's answer looks so.
func endsWithPath(boards []model.Board) bool {
	const fewestBoards = 3
	first := map[model.Board]int{}
	for i, board := range slices.Backward(boards) {
		first[board] = i
	}
	from := len(boards) - 1
	for from > 0 && areNeighbours(boards[from], boards[from-1]) && first[boards[from-1]] < from-1 {
		if from--; boards[from] == boards[0] {
			break
		}
	}
	touchesStart := boards[from] == boards[0] || boards[len(boards)-1] == boards[0]
	return from > 0 && len(boards)-from >= fewestBoards && touchesStart
}

func areNeighbours(a, b model.Board) bool {
	_, ok := a.MoveTo(b)
	return ok
}
