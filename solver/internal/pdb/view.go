package pdb

import "slidewise/model"

// View turns or flips a board, and renumbers its tiles, so that its goal is that of a Set.
type View struct {
	Cell   [MaxCells]uint8 // by the board's own cell
	Group  [MaxCells]uint8 // by tile
	member [MaxCells]uint8 // by tile, its place among its group's homes
}

// KeyFor names the tables for a goal of up to MaxCells.
func KeyFor(goal model.Board, large bool) Key {
	size := goal.Size()
	key := Key{model.Size{Rows: max(size.Rows, size.Cols), Cols: min(size.Rows, size.Cols)}, MaxCells, large}
	for _, cells := range symmetries(size) {
		key.Home = min(key.Home, int(cells[goal.Cell(model.Blank)]))
	}
	return key
}

// symmetries lists the ways to lay a board on one that is no wider than tall.
func symmetries(size model.Size) (all [][MaxCells]uint8) {
	for way := range 8 {
		transposed, cells := way&4 != 0, [MaxCells]uint8{}
		if transposed && size.Rows > size.Cols || !transposed && size.Rows < size.Cols {
			continue
		}
		for cell := range size.Cells() {
			row, col := cell/size.Cols, cell%size.Cols
			if way&1 != 0 {
				row = size.Rows - 1 - row
			}
			if way&2 != 0 {
				col = size.Cols - 1 - col
			}
			cells[cell] = uint8(row*size.Cols + col)
			if transposed {
				cells[cell] = uint8(col*size.Rows + row)
			}
		}
		all = append(all, cells)
	}
	return all
}

// views returns one view of a goal, or two if a mirror image has the blank's home in the same cell.
func (s *Set) views(goal model.Board) (views []View) {
	for _, cells := range symmetries(goal.Size()) {
		if int(cells[goal.Cell(model.Blank)]) != s.Home || len(views) == 2 {
			continue
		}
		view := View{Cell: cells}
		for tile := 1; tile < s.Size.Cells(); tile++ {
			home := cellSet(1) << cells[goal.Cell(tile)]
			for g, t := range s.Tables {
				if t.homes&home != 0 {
					view.Group[tile], view.member[tile] = uint8(g), uint8((t.homes & (home - 1)).count())
				}
			}
		}
		views = append(views, view)
	}
	return views
}

// find returns where one group stands on a board, and the blank.
func (v *View) find(group uint8, tiles []uint8) (cells cellSet, blank uint8, order uint16) {
	var memberAt [MaxCells]uint8
	for own, tile := range tiles {
		if cell := v.Cell[own]; tile == model.Blank {
			blank = cell
		} else if v.Group[tile] == group {
			cells, memberAt[cell] = cells|1<<cell, v.member[tile]
		}
	}
	return cells, blank, orderOf(cells, &memberAt)
}
