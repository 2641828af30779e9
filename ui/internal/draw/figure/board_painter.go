package figure

import (
	"strconv"

	"slidewise/model"
	"slidewise/ui/internal/draw/palette"
)

// BoardStyle is how a board looks. DrawBoard places its boxes, and leaves out any that is zero.
type BoardStyle struct {
	Tray, Tile, Blank Box     // behind the whole board, behind each number, and in the blank's cell
	Margin, Gap       float64 // round the cells, and between the tiles
	TextSize          float64
	Ink               palette.Role

	// Restyle, if set, may change each tile as it is drawn. The style must then have a Tile.
	Restyle func(cell int, tile *Box, number *Text)
}

// DrawBoard draws a board whose cells are pitch apart, with the top left of its first cell on a corner.
// Every board in a figure is drawn here.
func (f *Figure) DrawBoard(board model.Board, corner Point, pitch float64, style BoardStyle) {
	addBox := func(box Box, rect Rect) {
		if box != (Box{}) {
			box.Rect = rect
			f.Boxes = append(f.Boxes, box)
		}
	}
	size := board.Size()
	cells := Rect{corner, Point{corner.X + float64(size.Cols)*pitch, corner.Y + float64(size.Rows)*pitch}}
	addBox(style.Tray, cells.grow(style.Margin, style.Margin))
	for cell := range size.Cells() {
		centre := cellCentre(size, cell, corner, pitch)
		face := Around(centre, Point{pitch - style.Gap, pitch - style.Gap})
		if board.Tile(cell) == model.Blank {
			addBox(style.Blank, face)
			continue
		}
		addBox(style.Tile, face)
		f.Texts = append(f.Texts,
			Text{centre, strconv.Itoa(board.Tile(cell)), style.TextSize, style.Ink, Centred, true})
		if style.Restyle != nil {
			style.Restyle(cell, &f.Boxes[len(f.Boxes)-1], &f.Texts[len(f.Texts)-1])
		}
	}
}

func cellCentre(size model.Size, cell int, corner Point, pitch float64) Point {
	row, col := float64(cell/size.Cols), float64(cell%size.Cols)
	return Point{corner.X + (col+0.5)*pitch, corner.Y + (row+0.5)*pitch}
}
