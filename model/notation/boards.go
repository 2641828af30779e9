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
		for _, reading := range []func([]run, int) (model.Board, int){withoutOptionalCells, withoutNumber} {
			if other, n := reading(runs, number); n > used {
				board, used = other, n
			}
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

// withoutOptionalCells reads bullets and the names of rows as wrapping.
func withoutOptionalCells(runs []run, number int) (model.Board, int) {
	isOptional := func(c cell) bool { return c.optional }
	runs = runs[:min(len(runs), model.MaxSide)]
	if gridOf(runs).count(isOptional) == 0 {
		return model.Board{}, 0
	}
	rows := slices.Clone(runs)
	for i, row := range rows {
		rows[i].cells = slices.DeleteFunc(slices.Clone(row.cells), isOptional)
	}
	board, used := largestBoard(rows)
	if used == 0 {
		board, used = withoutNumber(rows, number)
	}
	if gridOf(rows[:used]).count(func(c cell) bool { return !isTile(c) }) == 0 && gridOf(runs[:used]).count(isOptional) > 0 { // one of those was the blank
		return model.Board{}, 0
	}
	for _, row := range runs[:used] {
		dropped := slices.DeleteFunc(slices.Clone(row.cells), func(c cell) bool { return !isOptional(c) })
		if len(dropped) == len(row.cells) || countCells(dropped, isTile) > 1 && goesOnFrom(dropped, board) {
			return model.Board{}, 0
		}
	}
	return board, used
}

// withoutNumber reads a board after its number in the list, or a grid whose rows are numbered from 0.
func withoutNumber(runs []run, number int) (model.Board, int) {
	var rows []run
	for i, r := range runs {
		if len(r.cells) < 3 || r.cells[0].text != strconv.Itoa(i) || i > 0 && r.line == runs[i-1].line {
			break
		}
		r.cells = r.cells[1:]
		rows = append(rows, r)
	}
	if board, used := largestBoard(rows); used > 1 {
		return board, used
	} else if len(runs[0].cells) < 2 || int(runs[0].cells[0].tile) != number {
		return model.Board{}, 0
	}
	rows = slices.Clone(firstLine(runs))
	rows[0].cells = rows[0].cells[1:]
	return largestBoard(rows)
}

func firstLine(runs []run) []run {
	end := 1
	for end < len(runs) && runs[end].line == runs[0].line {
		end++
	}
	return runs[:end]
}
