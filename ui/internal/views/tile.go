package views

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"slidewise/model"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/picture"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
)

// cutPicture keeps a picture's pieces, so that a step does not cut them again.
type cutPicture struct {
	picture *picture.Picture
	size    model.Size
	pieces  []image.Image
}

// piece returns the part of a picture that lies where a tile stands in the goal.
// It is nil for the blank, and with no picture.
func (c *cutPicture) piece(p *picture.Picture, goal model.Board, tile int) image.Image {
	if p == nil || tile == model.Blank || tile == NoTile {
		return nil
	}
	if p != c.picture || goal.Size() != c.size {
		*c = cutPicture{p, goal.Size(), p.Pieces(goal.Size())}
	}
	return c.pieces[goal.Cell(tile)]
}

// tileParts draw one tile. With a piece of a picture, the face is only an outline, and the number stands on a badge.
type tileParts struct {
	piece                  canvas.Image
	face, badge, tickBadge canvas.Rectangle
	number, tick           canvas.Text
}

// objects lists the parts from the bottom up.
func (t *tileParts) objects() []fyne.CanvasObject {
	switch {
	case t.piece.Image == nil:
		return []fyne.CanvasObject{&t.face, &t.number, &t.tick}
	case t.tick.Text == "":
		return []fyne.CanvasObject{&t.piece, &t.face, &t.badge, &t.number}
	}
	return []fyne.CanvasObject{&t.piece, &t.face, &t.badge, &t.number, &t.tickBadge, &t.tick}
}

// showPiece lays a piece on a tile that has been painted, or takes it off if it is nil. The tile's colours move to
// its badge, where they can be read on any picture. An outline picks the tile out.
func (t *tileParts) showPiece(piece image.Image, pitch float32, pickedOut bool) {
	t.piece.Image = piece
	if piece == nil {
		return
	}
	// The graphics card scales it, since Fyne's smooth scaling would be done again at every step.
	t.piece.ScaleMode, t.piece.CornerRadius = canvas.ImageScaleFastest, t.face.CornerRadius
	size := float32(int(max(pitch*0.15, min(theme.Px(12), pitch*0.3))))
	t.number.TextSize, t.tick.TextSize = size, size
	t.badge.FillColor, t.badge.CornerRadius = t.face.FillColor, size*0.4
	t.tickBadge.FillColor, t.tickBadge.CornerRadius = t.face.FillColor, size*0.4
	var outline palette.Role
	if pickedOut {
		outline = palette.Accent
	}
	widgets.Paint(&t.face, "", outline, max(theme.Px(3), pitch*0.045), t.face.CornerRadius)
}

// place moves the other parts to where the face is.
func (t *tileParts) place() {
	corner, side := t.face.Position(), t.face.Size().Width
	if t.piece.Image == nil {
		widgets.Place(&t.number, corner.X, corner.Y, side, side)
		widgets.Place(&t.tick, corner.X+side*0.68, corner.Y, side*0.32, side*0.32)
		return
	}
	widgets.Place(&t.piece, corner.X, corner.Y, side, side)
	margin, height := side*0.04, t.number.TextSize*1.35
	width := func(text *canvas.Text) float32 { return max(height, text.MinSize().Width+text.TextSize*0.4) }
	for _, part := range []fyne.CanvasObject{&t.badge, &t.number} {
		widgets.Place(part, corner.X+margin, corner.Y+margin, width(&t.number), height)
	}
	for _, part := range []fyne.CanvasObject{&t.tickBadge, &t.tick} {
		widgets.Place(part, corner.X+side-margin-width(&t.tick), corner.Y+side-margin-height, width(&t.tick), height)
	}
}
