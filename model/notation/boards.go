package notation

import (
	"slices"
	"strconv"
	"strings"

	"slidewise/model"
)

// find is the boards that some runs make: one, or several side by side.
type find struct {
	boards []model.Board
	runs   int // how many were used, or 0 if they make no board
}

// findBoards returns the largest board that starts at the first run. The permutation is the checksum: every way
// to read the runs is tried, and only one that holds each tile once is kept. A list's line may start with its number.
func findBoards(runs []run, number int, startsLine bool) find {
	board, used := largestBoard(runs)
	if used == 0 || used < len(runs) && !repeatsTile(runs[used], board) {
		if other, n := withoutMargin(runs, number); n > used {
			board, used = other, n
		}
	}
	// The rows of boards that stand side by side can make a board by chance, when they are read across.
	across := used > 1 && runs[0].line == runs[1].line && runs[0].line != runs[used-1].line
	if startsLine && (used == 0 || across || used < len(runs) && runs[used].line == runs[0].line) {
		beside := sideBySide(runs)
		if beside.runs > 0 && (across || beside.boards[0].Size().Cells() > board.Size().Cells()) {
			return beside
		}
	}
	if used == 0 {
		return find{}
	}
	return find{[]model.Board{board}, used}
}

func repeatsTile(r run, board model.Board) bool {
	return slices.ContainsFunc(r.cells, func(c cell) bool { return isTile(c) && int(c.tile) < board.Size().Cells() })
}

// largestBoard takes as many runs as make one board. The top rows of a board can look like a smaller one.
func largestBoard(runs []run) (board model.Board, used int) {
	var seen [maxCells + 1]bool
	var ends []int // after each of these, no tile is missing below the largest
	tiles, largest := 0, 0
rows:
	for i, r := range runs {
		wordsAbove := i > 0 && r.line != runs[i-1].line && r.heading.text != ""
		if len(r.cells) == 1 && (i > 0 && r.afterWords || wordsAbove) { // numbers in prose
			break
		}
		if len(r.cells) == 2 && wordsAbove && !strings.Contains(r.heading.text, "#") { // two words may be a damaged row
			break
		}
		if i == 1 && runs[0].together && runs[0].afterWords && !r.together { // a title such as "Version 1.2"
			break
		}
		for _, c := range r.cells {
			if !isTile(c) {
				continue
			}
			if c.tile > maxCells || seen[c.tile] {
				break rows
			}
			seen[c.tile], tiles, largest = true, tiles+1, max(largest, int(c.tile))
		}
		if tiles == largest && tiles >= fewestCells-1 {
			ends = append(ends, i+1)
		}
	}
	for _, end := range slices.Backward(ends) {
		if board, ok := boardOf(runs[:end]); ok {
			return board, end
		}
	}
	return model.Board{}, 0
}

// boardOf makes one board of exactly these runs.
func boardOf(rows []run) (model.Board, bool) {
	size := rows[0].size
	if last := len(rows) - 1; last > 0 && !slices.ContainsFunc(rows[:last], func(r run) bool { return !r.wraps }) {
		// A list that is broken over lines is still a list.
		if board, err := (grid{slices.Concat(gridOf(rows)...)}).board(size); err == nil {
			return board, true
		}
	}
	for g := range layouts(rows) {
		if board, err := g.board(size); err == nil {
			return board, len(rows) > 1 || board.Size().Cells() > fewestCells || !isFigureInProse(rows[0])
		}
	}
	return model.Board{}, false
}

// withoutMargin reads a board without what may stand at the ends of its rows: bullets, the names of the rows, their
// numbers from 0, or the board's own number in a list.
func withoutMargin(runs []run, number int) (model.Board, int) {
	rows := slices.Clone(runs[:min(len(runs), max(model.MaxSide, len(firstLine(runs))))])
	isOptional, indexed := func(c cell) bool { return c.optional }, len(rows) > 1 && rows[1].line != rows[0].line && rows[1].cells[0].text == "1"
	for i, row := range rows {
		rows[i].cells = slices.DeleteFunc(slices.Clone(row.cells), isOptional)
		if indexed = indexed && len(row.cells) > 2 && row.cells[0].text == strconv.Itoa(i); indexed {
			rows[i].cells = rows[i].cells[1:]
		}
	}
	board, used := largestBoard(rows)
	if cells := runs[0].cells; used == 0 && len(cells) > 1 && int(cells[0].tile) == number {
		rows = slices.Clone(firstLine(runs))
		rows[0].cells = cells[1:]
		board, used = largestBoard(rows)
	}
	lostBlank := gridOf(rows[:used]).count(isTile) == board.Size().Cells() && gridOf(runs[:used]).count(isOptional) > 0
	if lostBlank || slices.ContainsFunc(rows[:used], func(r run) bool { return len(r.cells) == 0 }) {
		return model.Board{}, 0
	}
	return board, used
}

func firstLine(runs []run) []run {
	end := 1
	for end < len(runs) && runs[end].line == runs[0].line {
		end++
	}
	return runs[:end]
}

// sideBySide reads whole lines as the rows of several boards of one size.
func sideBySide(runs []run) find {
	var lines []run
	var counts [maxCells + 1]int
	var found find
	for used := 0; used < len(runs) && len(lines) < model.MaxSide && (found.runs == 0 || counts[1] == len(found.boards)); {
		parts := firstLine(runs[used:])
		whole := parts[0]
		whole.cells = slices.Concat(gridOf(parts)...)
		for _, c := range whole.cells {
			if c.tile > maxCells || len(whole.cells) > 2*maxCells {
				return found
			}
			counts[max(c.tile, 0)]++
		}
		lines, used = append(lines, whole), used+len(parts)
		// Each board has tiles 1, 2 and 3 once.
		if n := counts[1]; n > 1 && counts[2] == n && counts[3] == n && (found.runs == 0 || n == len(found.boards)) && used < lookAhead {
			if boards := splitAcross(lines, n); boards != nil {
				found = find{boards, used}
			}
		}
	}
	return found
}

func splitAcross(lines []run, count int) []model.Board {
	for g := range layouts(lines) {
		width := len(g[0]) / count
		if len(g[0])%count != 0 || len(g) == 1 && width <= fewestCells { // 1 2 3 0 1 2 0 3 is more likely a slip
			continue
		}
		var boards []model.Board
		for from := 0; from < len(g[0]); from += width {
			part := make(grid, len(g))
			for i, row := range g {
				part[i] = row[from : from+width]
			}
			if board, err := part.board(lines[0].size); err == nil {
				boards = append(boards, board)
			}
		}
		if len(boards) == count {
			return boards
		}
	}
	return nil
}
