package answers

import (
	"slices"

	"slidewise/model"
)

// cell is a tile as it was printed.
type cell struct{ tile, column int }

// span is the tokens from one index up to another.
type span struct{ from, to int }

// numberGroups appends the stretches of a line that hold nothing but numbers, gaps and what may lie between cells.
func numberGroups(groups []span, line tokens) []span {
	depth, open, inside := 0, false, false
	for i, t := range line {
		switch {
		case t.class == number || t.class == gap:
			if !open || inside != (depth > 0) { // a number outside the brackets is no part of the list in them
				groups = append(groups, span{from: i})
			}
			groups[len(groups)-1].to, open, inside = i+1, true, depth > 0
		case t.isOneOf("[({"):
			depth++
		case t.isOneOf("])}") && depth > 0:
			depth--
		case t.class == sign && !t.isOneOf(":=)]") && (depth > 0 || t.text != "."), t.text == "→":
		default:
			open = false
		}
	}
	return groups
}

// appendCells reads a group as cells of a size. Where no tile has two digits, they may be run together.
func appendCells(cells []cell, group tokens, size model.Size) []cell {
	for _, t := range group {
		switch padded := len(t.text) == 2 && t.text[0] == '0' && size.Cols > 2; {
		case t.class == number && size.Cells() <= mostRunTogether && !padded:
			for i, digit := range t.text {
				cells = append(cells, cell{int(digit - '0'), t.end - len(t.text) + i + 1})
			}
		case t.class == number || t.class == gap:
			cells = append(cells, cell{t.value(), t.end})
		}
	}
	return cells
}

const mostRunTogether = 10

// boardOf takes the number of cells for the blank too, as 9 or 16.
func boardOf(cells []cell, size model.Size) (model.Board, bool) {
	var seen [model.MaxSide * model.MaxSide]bool
	tiles := make([]int, 0, len(seen))
	for _, c := range cells {
		tile := c.tile % size.Cells()
		if c.tile > size.Cells() || seen[tile] {
			return model.Board{}, false
		}
		seen[tile], tiles = true, append(tiles, tile)
	}
	board, err := model.NewBoard(size, tiles)
	return board, err == nil
}

// boardsIn returns the boards that a group consists of, or nil.
func boardsIn(cells []cell, size model.Size) (found []model.Board) {
	if len(cells)%size.Cells() != 0 {
		return nil
	}
	for part := range slices.Chunk(cells, size.Cells()) {
		board, ok := boardOf(part, size)
		if !ok {
			return nil
		}
		found = append(found, board)
	}
	return found
}

// boardsOfGroup allows for one number before or after a board, such as its step, if only one of those readings fits.
func (s *scanner) boardsOfGroup(group tokens, size model.Size) []model.Board {
	read := func(part tokens) []model.Board {
		s.cells = appendCells(s.cells[:0], part, size)
		return boardsIn(s.cells, size)
	}
	found := read(group)
	if found == nil && len(s.cells) > size.Cells() {
		if either := append(read(group[1:]), read(group[:len(group)-1])...); len(either) == 1 {
			return either
		}
	}
	return found
}

// boardOfRows reads a grid. In a row that is one short, the blank is where the columns of a full row say.
func boardOfRows(rows [][]cell, size model.Size) (model.Board, bool) {
	full := slices.IndexFunc(rows, func(row []cell) bool { return len(row) == size.Cols })
	cells := make([]cell, 0, model.MaxSide*model.MaxSide)
	for _, row := range rows {
		switch {
		case len(row) == size.Cols:
			cells = append(cells, row...)
		case len(row) == size.Cols-1 && size.Cols > 2 && full >= 0:
			at := 0
			for at < len(row) && 2*row[at].column < rows[full][at].column+rows[full][at+1].column {
				at++
			}
			cells = append(append(append(cells, row[:at]...), cell{}), row[at:]...)
		default:
			return model.Board{}, false
		}
	}
	return boardOf(cells, size)
}

// moveBetween returns the move from one board to another, if there is one.
func moveBetween(from, to model.Board) (model.Move, bool) {
	size, was, is := from.Size(), from.Cell(model.Blank), to.Cell(model.Blank)
	move, ok := towards(size, was, is)
	ok = ok && size == to.Size()
	for cell := 0; ok && cell < size.Cells(); cell++ {
		ok = cell == was || cell == is || from.Tile(cell) == to.Tile(cell)
	}
	return move, ok
}

// followBoards reads a path, which may leave out the start, or run from the goal back to it.
func followBoards(path []model.Board, puzzle model.Puzzle) Answer {
	last := len(path) - 1
	backwards := path[0] != puzzle.Start && (path[0] == puzzle.Goal || path[last] == puzzle.Start)
	answer, board := Answer{NamesBlank: true}, puzzle.Start
	for i, next := range path {
		if backwards {
			next = path[last-i]
		}
		if move, ok := moveBetween(board, next); ok {
			answer.Moves, board = append(answer.Moves, move), next
		} else if next != board {
			answer.Jumps = true
			break
		}
	}
	return answer
}
