package answers

import (
	"cmp"
	"slices"

	"slidewise/model"
)

// corrupt stands for numbers that are printed like a board, but are none.
var corrupt model.Board

// cell is a tile as it was printed.
type cell struct{ tile, column int }

// withoutBoards takes the boards out of a line.
func (s *scanner) withoutBoards(all tokens) *line {
	l, taken := &line{}, 0
	var to int
	for from := 0; from < len(all); from = max(to, from+1) {
		to = groupEnd(all, from)
		for i := 0; i < len(s.sizes) && to > from; i++ {
			size, cells := s.sizes[i], cellsOf(all[from:to], s.sizes[i])
			if n := len(cells); l.row == nil && n >= max(2, size.Cols-1) && n <= size.Cols && all[from:to].has(number) {
				l.row = cells
			}
			if found := boardsOfGroup(all[from:to], cells, size); found != nil {
				// A sign stands in for them, and keeps apart what is on either side.
				l.tokens = append(append(l.tokens, all[taken:from]...), token{class: otherSign})
				l.boards, taken = append(l.boards, found...), to
				break
			} else if off := len(cells) - size.Cells(); off*off <= 1 && !all.has(prose+unit+title) {
				l.boards = append(l.boards, corrupt)
			}
		}
	}
	l.tokens = append(l.tokens, all[taken:]...)
	return l
}

// groupEnd returns the end of the cells that begin at a token. Signs may lie between two of them, and brackets if
// they both close and open, as between rows.
func groupEnd(line tokens, from int) (to int) {
	closed, opened := false, false
	for i := from; i < len(line); i++ {
		switch t := line[i]; {
		case t.is(number+gap) && closed == opened:
			to, closed, opened = i+1, false, false
		case i == from || t.is(":=.") || !t.is(anySign) && !t.says("→"):
			return to
		default:
			closed, opened = closed || t.is(")]}"), opened || t.is("([{")
		}
	}
	return to
}

const mostRunTogether = 10

// cellsOf reads a group as cells of a size. Where no tile has two digits, they may be run together.
func cellsOf(group tokens, size model.Size) []cell {
	cells := make([]cell, 0, len(group))
	for _, t := range group {
		switch padded := len(t.text) == 2 && t.text[0] == '0' && size.Cols > 2; {
		case t.is(number) && size.Cells() <= mostRunTogether && !padded:
			for i, digit := range t.text {
				cells = append(cells, cell{int(digit - '0'), t.end - len(t.text) + i + 1})
			}
		case t.is(number + gap):
			cells = append(cells, cell{t.value(), t.end})
		}
	}
	return cells
}

// boardsIn returns the boards that some cells consist of, or nil. The number of cells, as 9 or 16, is the blank too.
func boardsIn(cells []cell, size model.Size) (found []model.Board) {
	if len(cells)%size.Cells() != 0 {
		return nil
	}
	for part := range slices.Chunk(cells, size.Cells()) {
		tiles := make([]int, len(part))
		for i, c := range part {
			if c.tile != size.Cells() {
				tiles[i] = c.tile
			}
		}
		board, err := model.NewBoard(size, tiles)
		if err != nil {
			return nil
		}
		found = append(found, board)
	}
	return found
}

// boardsOfGroup allows for one number before or after a board, such as its step, if only one of those readings fits.
func boardsOfGroup(group tokens, cells []cell, size model.Size) []model.Board {
	found := boardsIn(cells, size)
	if found == nil && len(cells) > size.Cells() {
		after, before := cellsOf(group[1:], size), cellsOf(group[:len(group)-1], size)
		if either := append(boardsIn(after, size), boardsIn(before, size)...); len(either) == 1 {
			return either
		}
	}
	return found
}

// gridAt reads the board whose first row is on a line. Rules and empty lines may lie evenly between its rows.
// If there are enough rows but they make no board, it still returns the last of their lines.
func (s *scanner) gridAt(first int) (board model.Board, last int, found bool) {
	var rows [][]cell
	most := slices.MaxFunc(s.sizes, func(a, b model.Size) int { return a.Rows - b.Rows }).Rows
	for i, wordy, pitch := first, false, 0; i < min(len(s.texts), first+4*most) && len(rows) < most; i++ {
		l := s.line(i)
		if l.row == nil || pitch > 0 && i != first+pitch*len(rows) {
			if i == first || l.boards != nil || l.tokens.has(number+fraction+anyWay+anyWord) {
				break
			}
			continue
		}
		rows, wordy, pitch = append(rows, l.row), wordy || l.tokens.has(anyWord), cmp.Or(pitch, i-first)
		for _, size := range s.sizes {
			if len(rows) != size.Rows {
				continue
			} else if found := boardsIn(withBlank(rows, size), size); found != nil {
				return found[0], i, true
			} else if !wordy {
				last = i
			}
		}
	}
	return corrupt, last, false
}

// withBlank joins the rows of a grid. In a row that is one short, the blank is where the columns of a full row say.
func withBlank(rows [][]cell, size model.Size) []cell {
	cells := make([]cell, 0, size.Cells())
	full := slices.IndexFunc(rows, func(row []cell) bool { return len(row) == size.Cols })
	for _, row := range rows {
		if len(row) == size.Cols-1 && full >= 0 {
			at := 0
			for at < len(row) && 2*row[at].column < rows[full][at].column+rows[full][at+1].column {
				at++
			}
			row = slices.Insert(slices.Clone(row), at, cell{})
		}
		cells = append(cells, row...)
	}
	return cells
}
