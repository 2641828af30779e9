// Package views has the widgets that know puzzles: boards, figures and charts. Like those of package widgets, they
// draw the values that they are given and report what the user intends.
package views

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"slidewise/model"
	"slidewise/ui/internal/draw/picture"
	"slidewise/ui/internal/widgets"
)

// GridMode says what the user can do with a Grid.
type GridMode uint8

// The modes.
const (
	Locked   GridMode = iota // any touch is reported to OnTouched
	Swapping                 // tiles are dragged or clicked into place
	Sliding                  // tiles slide towards the blank
)

// GridState is all that a Grid shows.
type GridState struct {
	Board model.Board
	Goal  model.Board // tiles at home in it are ticked; the zero Board ticks none
	Moved int         // the tile to pick out, or model.Blank for none
	Mode  GridMode
	// NoTicks leaves the tiles at home unmarked.
	NoTicks bool
	// Picture, unless nil, is cut over Goal, or over Board if there is no goal. Each tile shows its piece.
	Picture *picture.Picture
	// Pointing says that Moved has yet to move. The tiles that it will push are picked out too,
	// and the blank shows the way.
	Pointing bool
	// Shares, by cell, are written on the tiles where they are not 0.
	Shares [model.MaxSide * model.MaxSide]uint16
}

const noCell = -1

// Grid is the big board.
type Grid struct {
	widget.BaseWidget
	OnEdit    func(model.Board)
	OnSlide   func(cell int)
	OnTouched func()
	// OnType gets the first tile of a board that the user begins to type.
	OnType func(string)
	// OnPrompt gets what the keys do while the grid takes them for editing, and then "".
	OnPrompt func(string)

	state GridState

	focused bool
	cursor  int // the cell that keys act on
	picked  int // the first cell of a swap, or noCell
	drag    *drag

	from     []fyne.Position // by tile, the column and row that it is sliding from
	progress float32
	slide    *fyne.Animation
	parts    gridParts
}

// NewGrid returns a grid with no board.
func NewGrid() *Grid {
	g := &Grid{picked: noCell, progress: 1}
	g.ExtendBaseWidget(g)
	return g
}

// State returns what the grid shows.
func (g *Grid) State() GridState { return g.state }

// Set shows a state. Tiles that have moved slide there in the time given.
func (g *Grid) Set(state GridState, slideTime time.Duration) {
	if state == g.state {
		return
	}
	before := g.state
	if state.Board != before.Board || state.Mode != before.Mode {
		g.picked, g.drag = noCell, nil
	}
	switch {
	case state.Board.Size() != before.Board.Size():
		g.state, g.cursor, g.from, g.progress = state, 0, nil, 1
	case slideTime == 0:
		g.state, g.from = state, nil
	case state.Board != before.Board:
		g.animateChange(slideTime, func() { g.state = state })
	default:
		g.state = state
	}
	if state.Mode == Locked && g.focused {
		widgets.OnCanvas(g, widgets.Unfocus)
	} else if state.Mode != before.Mode {
		g.prompt()
	}
	g.Refresh()
}

// animateChange makes a change, and slides every tile from where it is drawn now to where it then belongs.
func (g *Grid) animateChange(duration time.Duration, change func()) {
	from := make([]fyne.Position, g.state.Board.Size().Cells())
	for tile := range from {
		from[tile] = g.position(tile)
	}
	change()
	if g.slide != nil {
		g.slide.Stop()
	}
	g.from, g.progress = from, 0
	g.slide = fyne.NewAnimation(duration, func(progress float32) {
		g.progress = progress
		g.placeTiles(g.geometry(g.Size()))
	})
	g.slide.Curve = fyne.AnimationEaseOut
	g.slide.Start()
}

// position returns the column and row at which a tile is drawn, which may lie between cells.
func (g *Grid) position(tile int) fyne.Position {
	cell := g.state.Board.Cell(tile)
	at := g.cellPosition(cell)
	if g.drag != nil && g.drag.cell == cell && g.state.Mode == Swapping {
		pitch := g.geometry(g.Size()).pitch
		return at.AddXY((g.drag.to.X-g.drag.from.X)/pitch, (g.drag.to.Y-g.drag.from.Y)/pitch)
	}
	if left := 1 - g.progress; left > 0 && g.from != nil {
		return at.AddXY((g.from[tile].X-at.X)*left, (g.from[tile].Y-at.Y)*left)
	}
	return at
}

func (g *Grid) cellPosition(cell int) fyne.Position {
	cols := g.state.Board.Size().Cols
	return fyne.NewPos(float32(cell%cols), float32(cell/cols))
}
