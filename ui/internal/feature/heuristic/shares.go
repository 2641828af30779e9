package heuristic

import (
	"cmp"
	"fmt"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
)

// NoCell is in place of a cell, where there is none.
const NoCell = -1

// sharesArtist fits a board to the middle of a view.
func sharesArtist(board model.Board, view figure.Point) *figure.GridArtist {
	size := board.Size()
	pitch := min(view.X/(float64(size.Cols)+0.1), view.Y/(float64(size.Rows)+0.1))
	return &figure.GridArtist{
		Figure: figure.Whole(view), Board: board,
		Corner: figure.Point{X: (view.X - pitch*float64(size.Cols)) / 2, Y: (view.Y - pitch*float64(size.Rows)) / 2},
		Pitch:  pitch,
	}
}

// SharesCellAt returns the cell that Shares draws at a point, or NoCell.
func SharesCellAt(board model.Board, view, at figure.Point) int {
	a := sharesArtist(board, view)
	for cell := range board.Size().Cells() {
		if figure.Around(a.Centre(cell), figure.Point{X: a.Pitch, Y: a.Pitch}).Overlaps(figure.Around(at, figure.Point{X: 1, Y: 1})) {
			return cell
		}
	}
	return NoCell
}

// Shares draws a board with what each tile adds to an estimate: a number, its conflicts, or its group.
// It shows the way home of the tile in the picked cell, unless that is NoCell.
func Shares(puzzle model.Puzzle, estimate solver.Estimate, picked int, view figure.Point) figure.Figure {
	board := puzzle.Start
	a := sharesArtist(board, view)
	pitch := a.Pitch
	groupOf := map[int]int{}
	for g, group := range estimate.Groups {
		for _, tile := range group.Tiles {
			groupOf[tile] = g
		}
	}
	style := figure.SolidTiles(pitch, 0.34)
	style.Restyle = func(cell int, tile *figure.Box, _ *figure.Text) {
		if cell == picked {
			tile.Fill = palette.AccentWash
		} else if g, grouped := groupOf[board.Tile(cell)]; grouped {
			tile.Fill = groupWashes[g]
		}
	}
	a.DrawBoard(board, a.Corner, pitch, style)
	noteSize := max(min(13, 0.3*pitch), 0.18*pitch)
	for cell, tile := range board.Tiles() {
		ink, note := palette.H, ""
		if g, grouped := groupOf[tile]; grouped {
			ink, note = palette.Ink, GroupName(g)
		} else if estimate.Shares != nil && estimate.Shares[cell] > 0 {
			note = fmt.Sprintf("+%.3g", estimate.Shares[cell])
		}
		a.Texts = append(a.Texts, figure.Text{At: a.At(cell, 0.4, -0.31), Text: note, Size: noteSize, Role: ink, Align: figure.Trailing, Bold: true})
	}
	if picked != NoCell {
		drawWayHome(a, picked, puzzle.Goal.Cell(board.Tile(picked)))
	}
	for _, pair := range estimate.Conflicts {
		drawConflict(a, board.Cell(pair[0]), board.Cell(pair[1]))
	}
	return a.Figure
}

var groupWashes = [...]palette.Role{palette.AccentWash, palette.SecondWash, palette.GoodWash}

// GroupName letters a group of a pattern database.
func GroupName(group int) string { return string(rune('A' + group)) }

// drawWayHome outlines a tile and its home, and joins them with an arrow for each move: across, and then up or down.
// The arrows run through the cells' lower left corners, where there is no lettering.
func drawWayHome(a *figure.GridArtist, cell, home int) {
	pen := figure.Pen{Role: palette.Accent, Width: max(1.5, 0.035*a.Pitch)}
	outline := func(cell int, edge figure.Pen) {
		a.Boxes = append(a.Boxes, figure.Box{Rect: figure.Around(a.Centre(cell), figure.Point{X: 0.93 * a.Pitch, Y: 0.93 * a.Pitch}), Radius: 0.1 * a.Pitch, Edge: edge})
	}
	outline(cell, pen)
	outline(home, figure.Pen{Role: pen.Role, Width: pen.Width, Dashed: true})
	pen.Role = palette.Ink
	cols := a.Board.Size().Cols
	for cell != home {
		dx, dy := cmp.Compare(home%cols, cell%cols), 0
		if dx == 0 {
			dy = cmp.Compare(home, cell)
		}
		point := func(along, aside float64) figure.Point {
			return a.At(cell, -0.31+along*float64(dx)+aside*float64(dy), 0.31+along*float64(dy)+aside*float64(dx))
		}
		tip := point(0.96, 0)
		a.Over = append(a.Over, figure.Line{From: point(0.04, 0), To: tip, Pen: pen},
			figure.Line{From: point(0.84, 0.07), To: tip, Pen: pen},
			figure.Line{From: point(0.84, -0.07), To: tip, Pen: pen})
		cell += dx + dy*cols
	}
}

// drawConflict brackets two tiles of one line. A longer bracket stands farther out.
func drawConflict(a *figure.GridArtist, cell, other int) {
	cols := a.Board.Size().Cols
	out := figure.Point{X: 0, Y: 1}
	apart := max(cell, other) - min(cell, other)
	if cell%cols == other%cols {
		out, apart = figure.Point{X: -1, Y: 0}, apart/cols
	}
	pen, reach := figure.Pen{Role: palette.Bad, Width: 3}, min(0.24+0.07*float64(apart), 0.45)
	near := func(cell int) figure.Point { return a.At(cell, 0.2*out.X, 0.2*out.Y) }
	far := func(cell int) figure.Point { return a.At(cell, reach*out.X, reach*out.Y) }
	a.Over = append(a.Over, figure.Line{From: near(cell), To: far(cell), Pen: pen},
		figure.Line{From: far(cell), To: far(other), Pen: pen},
		figure.Line{From: far(other), To: near(other), Pen: pen})
}
