// Package suboptimal finds paths that need not be shortest, on boards too large for a search that is.
package suboptimal

import (
	"slices"

	"slidewise/model"
)

// Work counts the nodes of a search.
type Work struct{ Expanded, Generated, PeakFrontier, Stored int64 }

// ByLines solves any solvable puzzle, as people do. It finishes one outer row or column at a time and never
// touches it again, until 2×2 cells remain round the blank's home.
func ByLines(puzzle model.Puzzle, work *Work) []model.Move {
	size := puzzle.Goal.Size()
	p := placer{board: puzzle.Start, goal: puzzle.Goal, work: work, fixed: make([]bool, size.Cells())}
	home := puzzle.Goal.Cell(model.Blank)
	rows, cols := span{0, size.Rows - 1}, span{0, size.Cols - 1}
	for rows.length() > 2 || cols.length() > 2 {
		if rows.length() >= cols.length() {
			p.finishLine(rows.removeEnd(home/size.Cols)*size.Cols+cols.first, 1, cols.length())
		} else {
			p.finishLine(rows.first*size.Cols+cols.removeEnd(home%size.Cols), size.Cols, rows.length())
		}
	}
	corner := rows.first*size.Cols + cols.first
	last := slices.DeleteFunc([]int{corner, corner + 1, corner + size.Cols}, func(cell int) bool { return cell == home })
	p.place(true, last[:2]...) // parity puts the third tile right
	return p.moves
}

// span is the rows, or the columns, that are not finished.
type span struct{ first, last int }

func (s span) length() int { return s.last - s.first + 1 }

// removeEnd takes off the end that is farther from the one to keep.
func (s *span) removeEnd(keep int) int {
	if keep-s.first >= s.last-keep {
		s.first++
		return s.first - 1
	}
	s.last--
	return s.last + 1
}

// placer moves tiles to their homes, and leaves alone those that it has fixed.
type placer struct {
	board, goal model.Board
	fixed       []bool
	moves       []model.Move
	work        *Work
	arrival     []uint8 // by state, 1 more than the move that reached it; all 0 between searches
}

// finishLine places the last two tiles together, since the last one alone could not get in.
func (p *placer) finishLine(cell, stride, count int) {
	for ; count > 2; cell, count = cell+stride, count-1 {
		p.place(false, cell)
	}
	p.place(false, cell, cell+stride)
}

// state is the cells of the blank and of the one or two tiles being placed. A lone tile is given twice.
type state [3]uint8

// move returns the state after the blank goes to a cell.
func (s state) move(to int) state {
	for i, cell := range s {
		if i > 0 && int(cell) == to {
			s[i] = s[0]
		}
	}
	s[0] = uint8(to)
	return s
}

// place brings home the tiles of one or two cells, by a breadth-first search that tells no other tiles apart.
func (p *placer) place(blankToo bool, homes ...int) {
	size, one, other := p.goal.Size(), homes[0], homes[len(homes)-1]
	cells := size.Cells()
	if p.arrival == nil {
		p.arrival = make([]uint8, cells*cells*cells)
	}
	arrival := func(s state) *uint8 { return &p.arrival[(int(s[1])*cells+int(s[2]))*cells+int(s[0])] }
	start := state{
		uint8(p.board.Cell(model.Blank)),
		uint8(p.board.Cell(p.goal.Tile(one))),
		uint8(p.board.Cell(p.goal.Tile(other))),
	}
	queue, head := []state{start}, 0
	*arrival(start) = 1
	for ; ; head++ {
		s := queue[head]
		if int(s[1]) == one && int(s[2]) == other && (!blankToo || p.goal.Tile(int(s[0])) == model.Blank) {
			break
		}
		for move := model.Up; move <= model.Right; move++ {
			if to, ok := size.Neighbour(int(s[0]), move); ok && !p.fixed[to] {
				p.work.Generated++
				if *arrival(s.move(to)) == 0 {
					queue, *arrival(s.move(to)) = append(queue, s.move(to)), uint8(move)+1
				}
			}
		}
		p.work.PeakFrontier = max(p.work.PeakFrontier, int64(len(queue)-head-1))
	}
	p.work.Expanded, p.work.Stored = p.work.Expanded+int64(head), max(p.work.Stored, int64(len(queue)))

	var moves []model.Move
	for s := queue[head]; s != start; {
		move := model.Move(*arrival(s) - 1)
		back, _ := size.Neighbour(int(s[0]), move.Opposite())
		moves, s = append(moves, move), s.move(back)
	}
	slices.Reverse(moves)
	p.board, p.moves = p.board.Path(moves)[len(moves)], append(p.moves, moves...)
	p.fixed[one], p.fixed[other] = true, true
	for _, s := range queue {
		*arrival(s) = 0
	}
}
