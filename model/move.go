package model

import "fmt"

// Move names where the blank goes. The tile that it displaces slides the opposite way.
type Move uint8

// The four moves, in the order in which searches try them by default.
const (
	Up Move = iota
	Down
	Left
	Right
)

// Opposite returns the move that undoes m.
func (m Move) Opposite() Move { return m ^ 1 }

// String returns "up", "down", "left" or "right". Any other value is written as in "Move(7)".
func (m Move) String() string {
	if m > Right {
		return fmt.Sprintf("Move(%d)", uint8(m))
	}
	return [...]string{"up", "down", "left", "right"}[m]
}

// Neighbour returns the cell one move away, or false at the edge.
func (s Size) Neighbour(cell int, m Move) (int, bool) {
	switch m {
	case Up:
		return cell - s.Cols, cell >= s.Cols
	case Down:
		return cell + s.Cols, cell+s.Cols < s.Cells()
	case Left:
		return cell - 1, cell%s.Cols > 0
	case Right:
		return cell + 1, cell%s.Cols < s.Cols-1
	}
	return cell, false
}

// Move returns the board after a move. If the blank would leave the grid, it returns b and false.
func (b Board) Move(m Move) (Board, bool) {
	blank := b.Cell(Blank)
	to, ok := b.size.Neighbour(blank, m)
	if !ok {
		return b, false
	}
	return b.Swap(blank, to), true
}

// MoveToCell returns the move that takes the blank to a cell, if they are neighbours.
func (b Board) MoveToCell(cell int) (Move, bool) {
	blank := b.Cell(Blank)
	for move := Up; move <= Right; move++ {
		if next, ok := b.size.Neighbour(blank, move); ok && next == cell {
			return move, true
		}
	}
	return 0, false
}

// MoveTo returns the move that turns b into another board, if one does.
func (b Board) MoveTo(next Board) (Move, bool) {
	if b == (Board{}) || b.size != next.size {
		return 0, false
	}
	move, ok := b.MoveToCell(next.Cell(Blank))
	for cell := 0; ok && cell < b.size.Cells(); cell++ {
		ok = b.Tile(cell) == next.Tile(cell) || b.Tile(cell) == Blank || next.Tile(cell) == Blank
	}
	return move, ok
}

// Path returns b and the board after each move. It ends early at a move that would leave the grid.
func (b Board) Path(moves []Move) []Board {
	path := append(make([]Board, 0, len(moves)+1), b)
	for _, m := range moves {
		next, ok := path[len(path)-1].Move(m)
		if !ok {
			break
		}
		path = append(path, next)
	}
	return path
}
