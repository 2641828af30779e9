package views

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"slidewise/model"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/picture"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
)

// Thumbnail is a small board that can be clicked. Where numbers would be too
// small to read, tiles are shaded from light to dark in the order of their numbers.
type Thumbnail struct {
	widgets.Hoverable
	tapped  func()
	side    float32
	grows   bool // with the board, to keep its numbers readable
	board   model.Board
	picture *picture.Picture
	frame   canvas.Rectangle
	cells   []*tileParts
}

// NewThumbnail returns a thumbnail with no board. Tapped may be nil.
func NewThumbnail(side float32, tapped func()) *Thumbnail {
	t := &Thumbnail{side: side, tapped: tapped}
	t.ExtendBaseWidget(t)
	return t
}

// NewGrowingThumbnail returns a thumbnail that takes more room for a board of four or five tiles to a side.
func NewGrowingThumbnail(tapped func()) *Thumbnail {
	t := NewThumbnail(60, tapped)
	t.grows = true
	return t
}

// SetBoard shows a board.
func (t *Thumbnail) SetBoard(board model.Board) {
	if board != t.board {
		t.board = board
		t.Refresh()
	}
}

// SetPicture shows a picture whole, in place of the numbers, which suits a goal. Nil goes back to numbers.
func (t *Thumbnail) SetPicture(p *picture.Picture) {
	if p != t.picture {
		t.picture = p
		t.Refresh()
	}
}

func (t *Thumbnail) Tapped(*fyne.PointEvent) {
	if t.tapped != nil {
		t.tapped()
	}
}

// CreateRenderer is for Fyne.
func (t *Thumbnail) CreateRenderer() fyne.WidgetRenderer { return widgets.NewRenderer(t) }

func (t *Thumbnail) LeastSize() fyne.Size {
	side, size := t.side, t.board.Size()
	if cells := max(size.Rows, size.Cols); t.grows && (cells == 4 || cells == 5) {
		side *= 1.5
	}
	return widgets.Zoomed(fyne.NewSquareSize(side))
}

func (t *Thumbnail) Arrange(space fyne.Size) []fyne.CanvasObject {
	cells := t.board.Size().Cells()
	if cells == 0 {
		return nil
	}
	geo := fitCells(t.board.Size(), space, 0.14)
	edge := palette.Border
	if t.Hovered && t.tapped != nil {
		edge = palette.Accent
	}
	widgets.Paint(&t.frame, palette.Card, edge, 1, theme.Px(7))
	widgets.Place(&t.frame, geo.corner.X, geo.corner.Y, geo.tray.Width, geo.tray.Height)

	textSize := min(geo.pitch*0.72, max(geo.pitch*0.5, theme.Px(theme.Body)))
	if cells > 10 {
		textSize = min(textSize, geo.pitch*0.62)
	}
	var pieces []image.Image
	if t.picture != nil {
		pieces = t.picture.SmallPieces(t.board.Size())
		geo = fitCells(t.board.Size(), geo.tray.SubtractWidthHeight(theme.Px(4), theme.Px(4)), 0.03)
		geo.corner = fyne.NewPos((space.Width-geo.tray.Width)/2, (space.Height-geo.tray.Height)/2)
	}
	objects := []fyne.CanvasObject{&t.frame}
	for cell, tile := range t.board.Tiles() {
		if cell == len(t.cells) {
			t.cells = append(t.cells, &tileParts{number: canvas.Text{Alignment: fyne.TextAlignCenter}})
		}
		if tile == model.Blank {
			continue
		}
		parts := t.cells[cell]
		var object fyne.CanvasObject = &parts.number
		widgets.Write(&parts.number, strconv.Itoa(tile), textSize, true, palette.Ink)
		if pieces != nil {
			parts.piece.Image, parts.piece.ScaleMode, object = pieces[cell], canvas.ImageScaleFastest, &parts.piece
		} else if textSize < theme.Px(7) {
			shade := theme.Palette().Color(palette.Accent)
			shade.A = uint8(50 + 205*tile/cells)
			parts.face.FillColor, object = shade, &parts.face
		}
		geo.put(object, fyne.NewPos(float32(cell%t.board.Size().Cols), float32(cell/t.board.Size().Cols)))
		objects = append(objects, object)
	}
	return objects
}
