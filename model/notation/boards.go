package notation

import (
	"cmp"
	"slices"
	"strings"

	"slidewise/model"
)

// findBoards returns the largest board that starts at the first run, or several side by side, and how many runs they
// use. A line of a list may start with the given number.
func findBoards(runs grid, number int, startsLine bool) ([]model.Board, int) {
	board, used := largestBoard(runs)
	if used == 0 || used < len(runs) && !repeatsTile(runs[used], board) {
		if other, n := boardWithinMargins(runs, number); n > used {
			board, used = other, n
		}
	}
	// The rows of boards that stand side by side can make a board by chance, when they are read across.
	across := used > 1 && runs[0].line == runs[1].line && runs[0].line != runs[used-1].line
	if startsLine && (used == 0 || across || used < len(runs) && runs[used].line == runs[0].line) {
		if beside, n := sideBySide(runs); n > 0 && (across || beside[0].Size().Cells() > board.Size().Cells()) {
			return beside, n
		}
	}
	return []model.Board{board}, used
}

func startsBoard(runs grid, number int) bool {
	_, used := findBoards(runs, number, false)
	return used > 0
}

func repeatsTile(r run, board model.Board) bool {
	return slices.ContainsFunc(r.cells, func(c cell) bool { return isTile(c) && c.tile < board.Size().Cells() })
}

// largestBoard takes as many runs as make one board. The top rows of a board can look like a smaller one.
func largestBoard(runs grid) (model.Board, int) {
	var seen [maxCells + 1]bool
	var ends []int // after each of these, no tile is missing below the largest
	tiles, largest := 0, 0
rows:
	for i, r := range runs {
		if i > 0 && !mayFollow(runs[i-1], r) {
			break
		}
		for _, c := range r.cells {
			if c.tile > maxCells || isTile(c) && seen[c.tile] {
				break rows
			} else if isTile(c) {
				seen[c.tile], tiles, largest = true, tiles+1, max(largest, c.tile)
			}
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

// mayFollow reports whether two runs may be rows of one board. Numbers in prose, or in "Version 1.2", are no rows.
func mayFollow(above, r run) bool {
	wordsAbove := r.line != above.line && r.heading.text != "" && !strings.Contains(r.heading.text, "#")
	return (len(r.cells) > 1 || !r.afterWords) && (len(r.cells) > 2 || !wordsAbove) &&
		(r.together || !above.together || !above.afterWords)
}

// boardOf makes one board of exactly these runs.
func boardOf(rows grid) (model.Board, bool) {
	last := len(rows) - 1
	size := cmp.Or(rows[0].size, rows[last].size)
	if last > 0 && !slices.ContainsFunc(rows[:last], func(r run) bool { return !r.wraps }) {
		if board, err := (grid{rows.joined()}).board(size); err == nil { // a list that is broken over lines
			return board, true
		}
	}
	for g := range rows.layouts() {
		if board, err := g.board(size); err == nil {
			return board, last > 0 || board.Size().Cells() > fewestCells || !isFigureInProse(rows[0])
		}
	}
	return model.Board{}, false
}

// boardWithinMargins reads a board without what may stand at the ends of its lines: bullets and names, and failing
// that, the board's own number in a list or the numbers of its rows from 0.
func boardWithinMargins(runs grid, number int) (model.Board, int) {
	runs = withinReach(runs)
	rows := runs[:min(len(runs), max(model.MaxSide, len(runs.firstLine())))].each(func(cells []cell) []cell {
		inner := withoutPadding(cells)
		if !mayBeMargin(inner[0]) && !mayBeMargin(inner[len(inner)-1]) {
			return cells
		}
		return slices.DeleteFunc(slices.Clone(cells), func(c cell) bool {
			return mayBeMargin(c) && (c == inner[0] || c == inner[len(inner)-1])
		})
	})
	board, used := largestBoard(rows)
	if used == 0 && runs[0].cells[0].tile == number {
		rest := slices.Clone(rows.firstLine())
		rest[0].cells = runs[0].cells[1:]
		if board, used = largestBoard(rest); used > 0 {
			rows = rest
		}
	}
	if used == 0 && runs[0].cells[0].text == "0" && len(rows) > 1 && runs[1].cells[0].tile == 1 {
		for i := 0; i < len(rows) && len(rows[i].cells) > 2 && rows[i].cells[0].tile == i; i++ {
			rows[i].cells = rows[i].cells[1:]
		}
		board, used = largestBoard(rows)
	}
	lostBlank := !rows[:used].hasBlank(board.Size()) && slices.ContainsFunc(runs[:used].cells(), mayBeMargin)
	if lostBlank || slices.ContainsFunc(rows[:used], func(r run) bool { return len(r.cells) == 0 }) {
		return model.Board{}, 0
	}
	return board, used
}

// withinReach keeps the runs that can belong to one board with the first. Such a board has a number twice at most:
// as a tile, and in its margin.
func withinReach(runs grid) grid {
	var seen [maxCells + 1]uint8
	for i, r := range runs {
		if i > 0 && !mayFollow(runs[i-1], r) {
			return runs[:i]
		}
		for _, c := range r.cells {
			if isTile(c) && c.tile <= maxCells && !mayBeMargin(c) {
				if seen[c.tile]++; seen[c.tile] > 2 {
					return runs[:i+1]
				}
			}
		}
	}
	return runs
}

// sideBySide reads whole lines as the rows of several boards of one size. Each board has tiles 1 and 3 once.
func sideBySide(runs grid) (boards []model.Board, used int) {
	var lines grid
	ones, threes := 0, 0
	for end := 0; end < len(runs) && len(lines) < model.MaxSide; {
		parts := runs[end:].firstLine()
		whole := parts.joined()
		lines, end = append(lines, whole), end+len(parts)
		ones += countCells(whole.cells, func(c cell) bool { return c.tile == 1 })
		threes += countCells(whole.cells, func(c cell) bool { return c.tile == 3 })
		if used > 0 && ones > len(boards) || end == lookAhead || len(whole.cells) > 2*maxCells {
			break
		} else if ones > 1 && ones == threes {
			if found := splitAcross(lines, ones); found != nil {
				boards, used = found, end
			}
		}
	}
	return boards, used
}

// splitAcross cuts whole lines into so many boards, or returns nil.
func splitAcross(lines grid, count int) []model.Board {
	for g := range lines.layouts() {
		var boards []model.Board
		width := len(g[0].cells) / count
		fits := len(g[0].cells) == width*count && (len(g) > 1 || width > fewestCells) // 1 2 3 0 1 2 0 3 may be a slip
		for i := 0; fits && i < count; i++ {
			board, err := g.each(func(cells []cell) []cell { return cells[i*width:][:width] }).board(g[0].size)
			boards, fits = append(boards, board), err == nil
		}
		if fits {
			return boards
		}
	}
	return nil
}
