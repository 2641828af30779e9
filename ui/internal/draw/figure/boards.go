package figure

import (
	"fmt"
	"math"

	"slidewise/model"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/words"
)

// GridArtist draws boards with solid tiles.
type GridArtist struct {
	Figure
	Board  model.Board
	Corner Point
	Pitch  float64
}

// Centre returns the middle of a cell.
func (a *GridArtist) Centre(cell int) Point {
	return cellCentre(a.Board.Size(), cell, a.Corner, a.Pitch)
}

// At returns a point that is x and y cells from the middle of a cell.
func (a *GridArtist) At(cell int, x, y float64) Point {
	c := a.Centre(cell)
	return Point{c.X + x*a.Pitch, c.Y + y*a.Pitch}
}

func (a *GridArtist) extent() Point {
	return Point{float64(a.Board.Size().Cols) * a.Pitch, float64(a.Board.Size().Rows) * a.Pitch}
}

// SolidTiles is the style of the window's big board. The numbers take a share of the pitch.
func SolidTiles(pitch, textShare float64) BoardStyle {
	return BoardStyle{
		Tray: Box{Radius: 0.14 * pitch, Fill: palette.Tray}, Margin: 0.04 * pitch,
		Tile: Box{Radius: 0.1 * pitch, Fill: palette.Tile}, Gap: 0.07 * pitch,
		TextSize: textShare * pitch, Ink: palette.Ink,
	}
}

// grid draws the board. The tile that has just moved still has a share of its way to come from the blank's cell.
func (a *GridArtist) grid(moved int, toCome float64) {
	style := SolidTiles(a.Pitch, 0.48)
	style.Restyle = func(cell int, tile *Box, number *Text) {
		if a.Board.Tile(cell) == moved {
			to, from := number.At, a.Centre(a.Board.Cell(model.Blank))
			number.At = Point{to.X + (from.X-to.X)*toCome, to.Y + (from.Y-to.Y)*toCome}
			tile.Rect, tile.Fill, number.Role = Around(number.At, tile.Size()), palette.Accent, palette.OnAccent
		}
	}
	a.DrawBoard(a.Board, a.Corner, a.Pitch, style)
}

// Board draws one board above a label.
// Moved is the tile to pick out, or model.Blank; toCome is the share of its slide that remains.
func Board(board model.Board, label string, moved int, toCome float64) Figure {
	const width, margin = 340, 8
	size := board.Size()
	a := &GridArtist{Board: board, Pitch: math.Floor((width - 2*margin) / float64(max(3, size.Rows, size.Cols)))}
	a.Figure, a.Corner = Whole(Point{width, a.extent().Y + 2*margin + 30}), Point{(width - a.extent().X) / 2, margin}
	a.grid(moved, toCome)
	a.Texts = append(a.Texts, Text{Point{width / 2, a.extent().Y + margin + 24}, label, 17, palette.Ink, Centred, true})
	return a.Figure
}

// BoardAndGoal draws a board as Board does, with a smaller picture of its goal beside it.
func BoardAndGoal(board, goal model.Board, label string, moved int) Figure {
	const goalScale = 0.45
	large, small := Board(board, label, moved, 0), Board(goal, "Goal", model.Blank, 0)
	small.Texts[len(small.Texts)-1].Size /= goalScale
	small.Texts[len(small.Texts)-1].At.Y += 16
	size := large.Drawn.Size()
	both := Whole(Point{size.X*(1+goalScale) + 24, size.Y})
	both.Place(large, Point{}, 1)
	both.Place(small, Point{size.X + 24, size.Y*(1-goalScale) - 16}, goalScale)
	return both
}

// Strip draws each board of a solution in rows, to be read like text.
func Strip(start model.Board, moves []model.Move, notation words.Notation) Figure {
	const gap, labelRoom = 34, 44
	a := &GridArtist{Board: start, Pitch: 30}
	path, step := start.Path(moves), Point{max(a.extent().X, 80) + gap, a.extent().Y + labelRoom}
	// As wide as a page, and then in the shape of a slide.
	perRow := min(len(path), int(max(1000/step.X, math.Sqrt(float64(len(path))*step.Y/step.X*16/9))))
	rows := (len(path) + perRow - 1) / perRow
	perRow = (len(path) + rows - 1) / rows
	a.Figure = Whole(Point{float64(perRow) * step.X, float64(rows) * step.Y})
	for i, board := range path {
		middle := (float64(i%perRow)+0.5)*step.X + gap/2 - 4
		a.Board, a.Corner = board, Point{middle - a.extent().X/2, float64(i/perRow)*step.Y + 4}
		label, moved := "Start", model.Blank
		if i > 0 {
			moved = words.MovedTile(board, moves[i-1])
			label = fmt.Sprintf("%d. %s", i, notation.Words(board, moves[i-1]))
			a.Texts = append(a.Texts,
				Text{Point{middle - step.X/2, a.Corner.Y + a.extent().Y/2}, "→", 16, palette.Muted, Centred, false})
		}
		a.grid(moved, 0)
		a.Texts = append(a.Texts,
			Text{Point{middle, a.Corner.Y + a.extent().Y + 15}, label, noteSize, palette.Ink, Centred, false})
	}
	return a.Figure
}
