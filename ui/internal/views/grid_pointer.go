package views

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"slidewise/ui/internal/widgets"
)

// drag is a press that has moved.
type drag struct {
	cell     int
	from, to fyne.Position
}

const dropTime = 120 * time.Millisecond

// Cursor shows that tiles can be clicked.
func (g *Grid) Cursor() desktop.Cursor { return desktop.PointerCursor }

// Tapped picks, swaps or slides a tile.
func (g *Grid) Tapped(at *fyne.PointEvent) { g.tap(g.cellAt(at.Position)) }

func (g *Grid) tap(cell int) {
	switch {
	case cell == noCell:
	case g.state.Mode == Locked:
		g.OnTouched()
	case g.state.Mode == Sliding:
		g.OnSlide(cell)
	default:
		g.pick(cell)
		// The grid keeps the keys only while a cell is selected.
		if g.picked == noCell {
			widgets.OnCanvas(g, widgets.Unfocus)
		} else {
			g.TakeKeys()
		}
	}
}

// pick selects a cell, or swaps it with the one already selected.
func (g *Grid) pick(cell int) {
	first := g.picked
	g.cursor, g.picked = cell, noCell
	if first == noCell {
		g.picked = cell
	} else if first != cell {
		g.OnEdit(g.state.Board.Swap(first, cell))
	}
	g.Refresh()
}

// Dragged carries a tile.
func (g *Grid) Dragged(event *fyne.DragEvent) {
	if g.drag == nil {
		from := event.Position.Subtract(event.Dragged)
		g.drag = &drag{cell: g.cellAt(from), from: from}
	}
	g.drag.to = event.Position
	if g.state.Mode == Swapping && g.drag.cell != noCell {
		g.Refresh()
	}
}

// DragEnd drops a tile on another. A short drag counts as a click.
func (g *Grid) DragEnd() {
	d := g.drag
	if d == nil {
		return
	}
	g.animateChange(dropTime, func() { g.drag = nil })
	distance := math.Hypot(float64(d.to.X-d.from.X), float64(d.to.Y-d.from.Y))
	switch target := g.cellAt(d.to); {
	case g.state.Mode != Swapping || distance < float64(g.geometry(g.Size()).pitch)/5:
		g.tap(d.cell)
	case d.cell != noCell && target != noCell && target != d.cell:
		widgets.OnCanvas(g, widgets.Unfocus)
		g.OnEdit(g.state.Board.Swap(d.cell, target))
	}
	g.Refresh()
}
