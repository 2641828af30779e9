package notation

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"slidewise/model"
)

// gatherer turns one section's rows into boards.
type gatherer struct {
	*reader
	size   model.Size
	boards []model.Board
}

// boardsOf reads rows in the plainest way that makes boards of them all. No text
// makes boards in two of these ways, and a fault is reported as the first way meets it.
func (r *reader) boardsOf(rows []row, size model.Size) ([]model.Board, error) {
	g := gatherer{reader: r, size: size}
	err := g.gather(rows, true)
	if err == nil {
		return g.boards, nil
	}
	if slices.ContainsFunc(rows[1:], func(w row) bool { return w.afterGap }) && g.gather(rows, false) == nil { // double spacing
		return g.boards, nil
	}
	if split, ok := r.splitPairs(rows); ok && g.gather(split, true) == nil {
		return g.boards, nil
	}
	return nil, err
}

// gather makes a board of each line that has several rows. Other rows wait in a
// stack, because only the whole stack shows whether they are boards or the rows of grids.
func (g *gatherer) gather(rows []row, gapsEndStacks bool) error {
	g.boards = g.boards[:0]
	for len(rows) > 0 {
		n := 1
		for n < len(rows) && rows[n].continues {
			n++
		}
		take := g.takeBoard
		if n == 1 {
			take = g.takeStack
			for n < len(rows) && (!gapsEndStacks || !rows[n].afterGap) && (n+1 == len(rows) || !rows[n+1].continues) {
				n++
			}
		}
		if err := take(rows[:n]); err != nil {
			return err
		}
		rows = rows[n:]
	}
	return nil
}

func (g *gatherer) cellsOf(w row) []int32 { return g.cells[w.start:w.end] }

func (g *gatherer) takeStack(stack []row) error {
	height, numbered := 1, g.numbered(stack)
	if !numbered {
		height = g.boardHeight(stack)
	}
	for rows := range slices.Chunk(stack, height) {
		if numbered {
			rows = []row{rows[0]}
			rows[0].start++
		}
		if err := g.takeBoard(rows); err != nil {
			return err
		}
	}
	return nil
}

// numbered reports whether the rows count on from the boards so far, and have whole boards after that.
// The first column of a grid may count too, but then tile 1 is not in row after row.
func (g *gatherer) numbered(stack []row) bool {
	ones := 0
	for i, w := range stack {
		cells := g.cellsOf(w)
		if int(cells[0]) != len(g.boards)+i+1 {
			return false
		}
		if slices.Contains(cells[1:], 1) {
			ones++
		}
	}
	return 2*ones > len(stack) && (len(stack) > 1 || g.fillsBoard(len(g.cellsOf(stack[0]))-1))
}

// fillsBoard reports whether one row of so many cells has a shape.
func (g *gatherer) fillsBoard(cells int) bool {
	if g.size != (model.Size{}) {
		return cells == g.size.Cells()
	}
	side := int(math.Sqrt(float64(cells)))
	return side >= model.MinSide && side*side == cells
}

// boardHeight tells how many of a stack's rows make one board. Every board has
// tiles 1, 2 and 3 once, and the middle of their three counts survives a typing
// slip, so that the slip is reported at its own board.
func (g *gatherer) boardHeight(stack []row) int {
	var counts [3]int
	largest, width := 0, len(g.cellsOf(stack[0]))
	for _, w := range stack {
		for _, tile := range g.cellsOf(w) {
			largest = max(largest, int(tile))
			if tile >= 1 && int(tile) <= len(counts) {
				counts[tile-1]++
			}
		}
	}
	slices.Sort(counts[:])
	boards := max(counts[1], 1)
	switch {
	case boards == 1:
		return len(stack)
	case 2*boards > len(stack)+1:
		return 1
	case len(stack)%boards == 0 && len(stack)/boards*width >= largest:
		return len(stack) / boards
	}
	return largest/width + 1 // a grid is cut short, or a tile is too large
}

func (g *gatherer) takeBoard(rows []row) error {
	if len(rows) > maxCells {
		return g.fault(rows[0].line, errTooMany)
	}
	grid := make([][]int32, 0, model.MaxSide)
	for _, w := range rows {
		grid = append(grid, g.cellsOf(w))
	}
	g.trimPadding(grid)
	if len(grid) > 1 && rows[1].continues && len(grid[0]) == len(grid[1])+1 && int(grid[0][0]) == len(g.boards)+1 &&
		slices.Contains(slices.Concat(grid...)[1:], grid[0][0]) {
		grid[0] = grid[0][1:] // the line's number
	}
	tiles := make([]int, 0, maxCells)
	for i, cells := range grid {
		if len(cells) != len(grid[0]) {
			return g.fault(rows[i].line, fmt.Errorf("row %d has %d cells, but row 1 has %d", i+1, len(cells), len(grid[0])))
		}
		for _, cell := range cells {
			tiles = append(tiles, int(max(cell, model.Blank)))
		}
	}
	board, err := g.shape(model.Size{Rows: len(grid), Cols: len(grid[0])}, tiles)
	if err != nil {
		return g.fault(rows[0].line, err)
	}
	g.boards = append(g.boards, board)
	return nil
}

// trimPadding takes off the empty cells at the ends of rows that cannot be the blank: all of them
// if the blank is written out, and otherwise those that every row has.
func (g *gatherer) trimPadding(grid [][]int32) {
	padding := func(cells []int32) (before, after int) {
		for cells[before] == emptyCell {
			before++
		}
		for cells[len(cells)-1-after] == emptyCell {
			after++
		}
		return before, after
	}
	written := slices.ContainsFunc(grid, func(cells []int32) bool { return slices.Contains(cells, model.Blank) })
	before, after := math.MaxInt, math.MaxInt
	for _, cells := range grid {
		b, a := padding(cells)
		before, after = min(before, b), min(after, a)
	}
	if inner := grid[0][before : len(grid[0])-after]; len(grid) == 1 && !written && !slices.Contains(inner, emptyCell) && g.fillsBoard(len(inner)+1) {
		if before > 0 {
			before--
		} else if after > 0 {
			after--
		}
	}
	for i, cells := range grid {
		if written {
			before, after = padding(cells)
		}
		grid[i] = cells[before : len(cells)-after]
	}
}

// shape makes a board of tiles that were written in the given rows and columns.
func (g *gatherer) shape(written model.Size, tiles []int) (model.Board, error) {
	size, side := written, int(math.Sqrt(float64(len(tiles))))
	if written.Rows == 1 && side*side == len(tiles) {
		size = cmp.Or(g.size, model.Size{Rows: side, Cols: side})
	} else if written.Rows == 1 {
		size = cmp.Or(g.size, written)
	}
	if last := slices.Index(tiles, size.Cells()); last >= 0 && size.Rows == size.Cols && !slices.Contains(tiles, model.Blank) {
		tiles[last] = model.Blank
	}
	board, err := model.NewBoard(size, tiles)
	switch {
	case size.Rows == 1 && len(tiles) < model.MinSide*model.MinSide:
		err = errors.New("too few tiles: write a board as 2 3 4 1 5 x 7 6 8")
	case size.Rows == 1 && len(tiles) <= maxCells && errors.Is(err, model.ErrSize):
		err = fmt.Errorf("%w: %d cells make no square, so put / between the rows", ErrShape, len(tiles))
	case err == nil && size != cmp.Or(g.size, size):
		err = fmt.Errorf("this board is %v, not %v", size, g.size)
	}
	return board, err
}
