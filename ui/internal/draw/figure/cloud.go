package figure

import (
	"slidewise/ui/internal/atlas"
	"slidewise/ui/internal/draw/palette"
)

// Ground is the part of a map or a plot that a rectangle of a figure shows.
type Ground struct {
	Frame     Rect
	Low, High Point // the places at its bottom left and top right
}

// Unit returns the width and height of one move.
func (g Ground) Unit() Point {
	return Point{g.Frame.Size().X / (g.High.X - g.Low.X), g.Frame.Size().Y / (g.High.Y - g.Low.Y)}
}

// At returns where a place falls in the figure.
func (g Ground) At(place atlas.Place) Point {
	unit := g.Unit()
	return Point{g.Frame.Min.X + (float64(place.X)-g.Low.X)*unit.X, g.Frame.Max.Y - (float64(place.Y)-g.Low.Y)*unit.Y}
}

// GroundOf makes the places from low to high fill a rectangle within the frame.
func GroundOf(frame, inner Rect, low, high Point) Ground {
	unit := Ground{inner, low, high}.Unit()
	return Ground{
		frame,
		Point{low.X - (inner.Min.X-frame.Min.X)/unit.X, low.Y - (frame.Max.Y-inner.Max.Y)/unit.Y},
		Point{high.X + (frame.Max.X-inner.Max.X)/unit.X, high.Y + (inner.Min.Y-frame.Min.Y)/unit.Y},
	}
}

// Cloud is dots of one colour, too many to be shapes of their own. Those outside its frame are not drawn.
// A painter may keep what it has drawn of a slice, so the places must never change.
type Cloud struct {
	Ground
	Dots   []atlas.Place
	Radius float64
	Role   palette.Role
}

// Lens magnifies part of a figure. The zero Lens shows all of it.
type Lens struct {
	// Shares of the whole that are cut off at the left and at the top, and of its width and height
	// that are cut off in all.
	left, top, cut float64
}

const mostMagnified = 24

// Power returns how many times it magnifies.
func (l Lens) Power() float64 { return 1 / (1 - l.cut) }

// Zoom multiplies the power, and keeps still what is at a point of a view.
func (l Lens) Zoom(by float64, at, view Point) Lens {
	cut := 1 - 1/max(1, min(l.Power()*by, mostMagnified))
	return Lens{l.left + (cut-l.cut)*at.X/view.X, l.top + (cut-l.cut)*at.Y/view.Y, cut}.Pan(Point{}, view)
}

// Pan slides the picture, as far as its edges.
func (l Lens) Pan(by, view Point) Lens {
	l.left = max(0, min(l.left-by.X/view.X/l.Power(), l.cut))
	l.top = max(0, min(l.top-by.Y/view.Y/l.Power(), l.cut))
	return l
}

// Show returns the part of a ground that the lens shows.
func (l Lens) Show(g Ground) Ground {
	width, height := g.High.X-g.Low.X, g.High.Y-g.Low.Y
	g.Low.X, g.High.Y = g.Low.X+l.left*width, g.High.Y-l.top*height
	g.High.X, g.Low.Y = g.Low.X+width/l.Power(), g.High.Y-height/l.Power()
	return g
}
