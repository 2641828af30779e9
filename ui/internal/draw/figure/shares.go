package figure

import (
	"cmp"
	"fmt"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
)

// NoCell is in place of a cell, where there is none.
const NoCell = -1

// sharesArtist fits a board to the middle of a view.
func sharesArtist(board model.Board, view Point) *gridArtist {
	size := board.Size()
	pitch := min(view.X/(float64(size.Cols)+0.1), view.Y/(float64(size.Rows)+0.1))
	return &gridArtist{whole(view), board, Point{(view.X - pitch*float64(size.Cols)) / 2, (view.Y - pitch*float64(size.Rows)) / 2}, pitch}
}

// SharesCellAt returns the cell that Shares draws at a point, or NoCell.
func SharesCellAt(board model.Board, view, at Point) int {
	a := sharesArtist(board, view)
	for cell := range board.Size().Cells() {
		if around(a.centre(cell), Point{a.pitch, a.pitch}).Overlaps(around(at, Point{1, 1})) {
			return cell
		}
	}
	return NoCell
}

// Shares draws a board with what each tile adds to an estimate: a number, its conflicts, or its group.
// It shows the way home of the tile in the picked cell, unless that is NoCell.
func Shares(puzzle model.Puzzle, estimate solver.Estimate, picked int, view Point) Figure {
	board := puzzle.Start
	a := sharesArtist(board, view)
	pitch := a.pitch
	groupOf := map[int]int{}
	for g, group := range estimate.Groups {
		for _, tile := range group.Tiles {
			groupOf[tile] = g
		}
	}
	style := solidTiles(pitch, 0.34)
	style.Restyle = func(cell int, tile *Box, _ *Text) {
		if cell == picked {
			tile.Fill = palette.AccentWash
		} else if g, grouped := groupOf[board.Tile(cell)]; grouped {
			tile.Fill = groupWashes[g]
		}
	}
	a.DrawBoard(board, a.corner, pitch, style)
	noteSize := max(9, min(12, 0.24*pitch), 0.18*pitch)
	for cell, tile := range board.Tiles() {
		ink, note := palette.Accent, ""
		if g, grouped := groupOf[tile]; grouped {
			ink, note = palette.Ink, GroupName(g)
		} else if estimate.Shares != nil && estimate.Shares[cell] > 0 {
			note = fmt.Sprintf("+%.3g", estimate.Shares[cell])
		}
		a.Texts = append(a.Texts, Text{a.at(cell, 0.42, -0.33), note, noteSize, ink, Trailing, true})
	}
	if picked != NoCell {
		a.wayHome(picked, puzzle.Goal.Cell(board.Tile(picked)))
	}
	for _, pair := range estimate.Conflicts {
		a.conflict(board.Cell(pair[0]), board.Cell(pair[1]))
	}
	return a.Figure
}

var groupWashes = [...]palette.Role{palette.AccentWash, palette.SecondWash, palette.GoodWash}

// GroupName letters a group of a pattern database.
func GroupName(group int) string { return string(rune('A' + group)) }

// wayHome outlines a tile and its home, and joins them with an arrow for each move: across, and then up or down.
// The arrows run through the cells' lower left corners, where there is no lettering.
func (a *gridArtist) wayHome(cell, home int) {
	pen := Pen{Role: palette.Accent, Width: max(1.5, 0.035*a.pitch)}
	outline := func(cell int, edge Pen) {
		a.Boxes = append(a.Boxes, Box{Rect: around(a.centre(cell), Point{0.93 * a.pitch, 0.93 * a.pitch}), Radius: 0.1 * a.pitch, Edge: edge})
	}
	outline(cell, pen)
	outline(home, Pen{pen.Role, pen.Width, true})
	pen.Role = palette.Ink
	cols := a.board.Size().Cols
	for cell != home {
		dx, dy := cmp.Compare(home%cols, cell%cols), 0
		if dx == 0 {
			dy = cmp.Compare(home, cell)
		}
		point := func(along, aside float64) Point {
			return a.at(cell, -0.31+along*float64(dx)+aside*float64(dy), 0.31+along*float64(dy)+aside*float64(dx))
		}
		tip := point(0.96, 0)
		a.Over = append(a.Over, Line{point(0.04, 0), tip, pen}, Line{point(0.84, 0.07), tip, pen}, Line{point(0.84, -0.07), tip, pen})
		cell += dx + dy*cols
	}
}

// conflict brackets two tiles of one line. A longer bracket stands farther out.
func (a *gridArtist) conflict(cell, other int) {
	cols := a.board.Size().Cols
	out := Point{0, 1}
	apart := max(cell, other) - min(cell, other)
	if cell%cols == other%cols {
		out, apart = Point{-1, 0}, apart/cols
	}
	pen, reach := Pen{Role: palette.Bad, Width: 3}, min(0.24+0.07*float64(apart), 0.45)
	near := func(cell int) Point { return a.at(cell, 0.2*out.X, 0.2*out.Y) }
	far := func(cell int) Point { return a.at(cell, reach*out.X, reach*out.Y) }
	a.Over = append(a.Over, Line{near(cell), far(cell), pen}, Line{far(cell), far(other), pen}, Line{far(other), near(other), pen})
}
