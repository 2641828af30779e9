package views

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"slidewise/model"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/picture"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
)

// NoTile marks an empty place in a Rack.
const NoTile = -1

// RackState is all that a Rack shows.
type RackState struct {
	Shape  model.Size
	Tiles  []int // by place, a tile or NoTile
	Marked int   // the place to pick out, or -1
	Loose  bool  // the tiles lie in no tray, so that they are not taken for a board
	// Picture, unless nil, is cut over Goal, and each tile shows its piece.
	Picture *picture.Picture
	Goal    model.Board
}

// Rack is rows of places, each of which may hold a tile: a board that is not yet whole, or the tiles that it lacks.
type Rack struct {
	widget.BaseWidget
	state   RackState
	tapped  func(place int)
	tray    canvas.Rectangle
	places  []*tileParts
	picture cutPicture
}

// NewRack returns a rack with no places.
func NewRack(tapped func(place int)) *Rack {
	r := &Rack{tapped: tapped}
	r.ExtendBaseWidget(r)
	return r
}

// Set shows a state.
func (r *Rack) Set(state RackState) {
	before := r.state
	samePieces := state.Picture == before.Picture && state.Goal == before.Goal
	sameTiles := state.Shape == before.Shape && slices.Equal(state.Tiles, before.Tiles)
	if !sameTiles || !samePieces || state.Marked != before.Marked {
		r.state = state
		r.Refresh()
	}
}

// Tile returns what is in a place.
func (r *Rack) Tile(place int) int { return r.state.Tiles[place] }

// Cursor shows that tiles can be clicked.
func (r *Rack) Cursor() desktop.Cursor { return desktop.PointerCursor }

// Tapped reports a click on a tile.
func (r *Rack) Tapped(at *fyne.PointEvent) {
	for place, tile := range r.state.Tiles {
		face := &r.places[place].face
		p, side := at.Position.Subtract(face.Position()), face.Size().Width
		if tile != NoTile && p.X >= 0 && p.Y >= 0 && p.X <= side && p.Y <= side {
			r.tapped(place)
			return
		}
	}
}

// CreateRenderer is for Fyne.
func (r *Rack) CreateRenderer() fyne.WidgetRenderer { return widgets.NewRenderer(r) }

func (r *Rack) LeastSize() fyne.Size { return widgets.Zoomed(fyne.NewSquareSize(100)) }

func (r *Rack) Arrange(space fyne.Size) []fyne.CanvasObject {
	shape := r.state.Shape
	if shape.Cells() == 0 {
		return nil
	}
	geo := fitCells(shape, space, 0.07)
	widgets.Paint(&r.tray, palette.Tray, "", 0, geo.pitch*0.14)
	widgets.Place(&r.tray, geo.corner.X, geo.corner.Y, geo.tray.Width, geo.tray.Height)
	var objects []fyne.CanvasObject
	if !r.state.Loose {
		objects = append(objects, &r.tray)
	}
	for place, tile := range r.state.Tiles {
		if place == len(r.places) {
			r.places = append(r.places, &tileParts{number: canvas.Text{Alignment: fyne.TextAlignCenter}})
		}
		p, at := r.places[place], fyne.NewPos(float32(place%shape.Cols), float32(place/shape.Cols))
		r.paint(p, tile, place == r.state.Marked, geo.pitch)
		geo.put(&p.face, at)
		p.place()
		objects = append(objects, p.objects()...)
	}
	return objects
}

func (r *Rack) paint(p *tileParts, tile int, marked bool, pitch float32) {
	fill, ink, text, textSize := palette.Tile, palette.Ink, strconv.Itoa(tile), float32(int(pitch*0.46))
	switch {
	case tile == NoTile:
		fill, text = "", ""
	case tile == model.Blank && pitch >= theme.Px(48):
		fill, ink, text, textSize = palette.Tray, palette.Muted, "blank", theme.Px(theme.Small)
	case tile == model.Blank:
		fill, ink, text = palette.Tray, palette.Muted, "x"
	}
	var edge palette.Role
	switch {
	case tile == NoTile && r.state.Loose:
		fill = palette.Well
	case r.state.Loose || tile == NoTile:
		edge = palette.Faint
	}
	width := theme.Px(1)
	if marked {
		width = theme.Px(2)
		fill, edge, ink = palette.AccentWash, palette.Accent, palette.Accent
	}
	widgets.Paint(&p.face, fill, edge, width, pitch*0.1)
	widgets.Write(&p.number, text, textSize, tile != model.Blank, ink)
	p.showPiece(r.picture.piece(r.state.Picture, r.state.Goal, tile), pitch, marked)
}
