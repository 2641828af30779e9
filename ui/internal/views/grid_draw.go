package views

import (
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"slidewise/model"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

// gridParts are the objects that a Grid reuses from one drawing to the next.
type gridParts struct {
	tray, cursor canvas.Rectangle
	tiles        []*tileParts // by tile number
	picture      cutPicture
}

// geometry fits square cells into a space, centred.
type geometry struct {
	corner     fyne.Position // of the tray
	tray       fyne.Size
	pitch, gap float32
}

func fitCells(board model.Size, space fyne.Size, gapShare float32) geometry {
	cols, rows := float32(board.Cols), float32(board.Rows)
	pitch := min(space.Width/(cols+2*gapShare), space.Height/(rows+2*gapShare))
	g := geometry{pitch: pitch, gap: pitch * gapShare}
	g.tray = fyne.NewSize(cols*pitch+2*g.gap, rows*pitch+2*g.gap)
	g.corner = fyne.NewPos((space.Width-g.tray.Width)/2, (space.Height-g.tray.Height)/2)
	return g
}

// put lays an object over the tile at a column and row.
func (g geometry) put(object fyne.CanvasObject, position fyne.Position) {
	inset := 1.5 * g.gap
	widgets.Place(object, g.corner.X+inset+position.X*g.pitch, g.corner.Y+inset+position.Y*g.pitch, g.pitch-g.gap,
		g.pitch-g.gap)
}

func (g *Grid) geometry(space fyne.Size) geometry {
	if g.state.Picture != nil {
		return fitCells(g.state.Board.Size(), space, 0.03) // narrow gaps let the pieces join up
	}
	return fitCells(g.state.Board.Size(), space, 0.055)
}

// cellAt returns the cell under a point, or noCell.
func (g *Grid) cellAt(point fyne.Position) int {
	geo, size := g.geometry(g.Size()), g.state.Board.Size()
	col := int(math.Floor(float64((point.X - geo.corner.X - geo.gap) / geo.pitch)))
	row := int(math.Floor(float64((point.Y - geo.corner.Y - geo.gap) / geo.pitch)))
	if col < 0 || col >= size.Cols || row < 0 || row >= size.Rows {
		return noCell
	}
	return row*size.Cols + col
}

// CreateRenderer is for Fyne.
func (g *Grid) CreateRenderer() fyne.WidgetRenderer { return widgets.NewRenderer(g) }

func (g *Grid) LeastSize() fyne.Size { return widgets.Zoomed(fyne.NewSquareSize(160)) }

func (g *Grid) Arrange(space fyne.Size) []fyne.CanvasObject {
	board, parts := g.state.Board, &g.parts
	if board.Size().Cells() == 0 || space.Width <= 0 || space.Height <= 0 {
		return nil
	}
	geo := g.geometry(space)
	var ring palette.Role
	if g.focused {
		ring = palette.Accent
	}
	widgets.Paint(&parts.tray, palette.Tray, ring, theme.Px(2), geo.pitch*0.14)
	widgets.Place(&parts.tray, geo.corner.X, geo.corner.Y, geo.tray.Width, geo.tray.Height)

	objects := []fyne.CanvasObject{&parts.tray}
	var lifted []fyne.CanvasObject
	for tile := range board.Size().Cells() {
		if tile == len(parts.tiles) {
			parts.tiles = append(parts.tiles, &tileParts{})
		}
		t := parts.tiles[tile]
		g.paintTile(t, tile, geo)
		if g.drag != nil && g.drag.cell == board.Cell(tile) {
			lifted = t.objects()
		} else {
			objects = append(objects, t.objects()...)
		}
	}
	if cell := g.pointedCell(); cell != noCell {
		widgets.Paint(&parts.cursor, "", palette.Accent, theme.Px(3), geo.pitch*0.1)
		geo.put(&parts.cursor, g.cellPosition(cell))
		objects = append(objects, &parts.cursor)
	}
	g.placeTiles(geo)
	return append(objects, lifted...)
}

// pointedCell is the cell that a drop or a key would act on.
func (g *Grid) pointedCell() int {
	switch {
	case g.state.Mode != Swapping:
		return noCell
	case g.drag != nil:
		return g.cellAt(g.drag.to)
	case g.focused:
		return g.cursor
	}
	return noCell
}

func (g *Grid) paintTile(t *tileParts, tile int, geo geometry) {
	board, goal := g.state.Board, g.state.Goal
	cell := board.Cell(tile)
	fill, ink, tickInk, number, tick := palette.Tile, palette.Ink, palette.Good, strconv.Itoa(tile), ""
	switch {
	case tile == model.Blank:
		fill, number = "", ""
	case !g.state.NoTicks && goal.Size() == board.Size() && goal.Tile(cell) == tile:
		fill = palette.GoodWash
		if g.state.Picture == nil { // which shows by itself what is in place
			tick = "✓"
		}
	}
	var edge palette.Role
	way, pushed := g.state.push()
	tickSize := geo.pitch * 0.16
	if share := g.state.Shares[cell]; share > 0 {
		tick, tickInk, tickSize = "+"+strconv.Itoa(int(share)), palette.Accent, geo.pitch*0.19
	}
	switch {
	case cell == g.picked || g.drag != nil && cell == g.drag.cell && g.state.Mode == Swapping:
		fill, ink = palette.AccentWash, palette.Accent
	case g.state.Pointing && tile == model.Blank:
		ink, number = palette.Accent, words.Arrow(way)
	case slices.Contains(pushed, tile):
		fill, edge, ink, tick = palette.AccentWash, palette.Accent, palette.Accent, ""
	case tile == g.state.Moved && tile != model.Blank:
		fill, ink, tickInk = palette.Accent, palette.OnAccent, palette.OnAccent
	}
	widgets.Paint(&t.face, fill, edge, theme.Px(2), geo.pitch*0.1)
	widgets.Write(&t.number, number, float32(int(geo.pitch*0.46)), true, ink)
	widgets.Write(&t.tick, tick, float32(int(max(tickSize, 7))), true, tickInk)
	t.number.Alignment, t.tick.Alignment = fyne.TextAlignCenter, fyne.TextAlignCenter

	if goal.Size() != board.Size() {
		goal = g.state.Board
	}
	piece := g.parts.picture.piece(g.state.Picture, goal, tile)
	pickedOut := fill == palette.Accent || fill == palette.AccentWash
	t.showPiece(piece, geo.pitch, pickedOut)
	t.piece.Translucency = 0
	if g.state.Pointing && !pickedOut {
		t.piece.Translucency = 0.35 // an outline alone is lost in a busy picture
	}
}

// push returns the way that a tile that is pointed out will go, and the tiles between it and the blank.
func (s GridState) push() (way model.Move, between []int) {
	if !s.Pointing {
		return 0, nil
	}
	size := s.Board.Size()
	for way = model.Up; way <= model.Right; way++ {
		between = nil
		for cell, ok := size.Neighbour(s.Board.Cell(s.Moved), way); ok; cell, ok = size.Neighbour(cell, way) {
			if s.Board.Tile(cell) == model.Blank {
				return way, between
			}
			between = append(between, s.Board.Tile(cell))
		}
	}
	return 0, nil
}

// placeTiles is all that an animation frame needs.
func (g *Grid) placeTiles(geo geometry) {
	for tile, t := range g.parts.tiles[:min(len(g.parts.tiles), g.state.Board.Size().Cells())] {
		geo.put(&t.face, g.position(tile))
		t.place()
	}
}
