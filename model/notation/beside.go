package notation

import (
	"slices"

	"slidewise/model"
)

// sideBySide reads whole lines as the rows of several boards of one size.
func sideBySide(runs []run) find {
	var lines []run
	var counts [maxCells + 1]int
	var found find
	for used := 0; used < len(runs) && len(lines) < model.MaxSide; {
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
