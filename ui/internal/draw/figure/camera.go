package figure

// Camera says which part of a figure a view shows.
type Camera struct {
	Centre Point
	Scale  float64
}

const (
	// readable is the smallest scale at which the boards can be read with ease at a desk.
	readable = 0.9
	// legible is as small as they get for the sake of seeing a whole tree.
	legible = 0.8
	// largest is how far a small tree is enlarged to fill its view.
	largest = 1.8
)

// ToView returns where a point of the figure falls in a view of that size.
func (c Camera) ToView(p, view Point) Point {
	return Point{(p.X-c.Centre.X)*c.Scale + view.X/2, (p.Y-c.Centre.Y)*c.Scale + view.Y/2}
}

// ToFigure is the inverse of ToView.
func (c Camera) ToFigure(p, view Point) Point {
	return Point{(p.X-view.X/2)/c.Scale + c.Centre.X, (p.Y-view.Y/2)/c.Scale + c.Centre.Y}
}

// Fit shows all that is drawn.
func (f *Figure) Fit(view Point) Camera {
	most := 1.0
	if f.tree {
		most = largest
	}
	return Camera{f.Drawn.Centre(), min(most, scaleToHold(f.Drawn, view))}
}

func scaleToHold(r Rect, view Point) float64 { return min(view.X/r.Size().X, view.Y/r.Size().Y) }

// Follow shows all that is drawn if that is readable, and otherwise the figure's focus.
// In a view that is magnified by zoom, a smaller scale is still readable at a desk.
func (f *Figure) Follow(view Point, zoom float64) Camera {
	if all := f.Fit(view); all.Scale >= legible/zoom {
		return all
	}
	return f.FollowAt(view, min(readable, scaleToHold(f.Anchor, view)))
}

// FollowAt shows the figure's focus at a scale, with what lies above it: the way that the search came.
func (f *Figure) FollowAt(view Point, scale float64) Camera {
	half := Point{view.X / scale / 2, view.Y / scale / 2}
	within := func(at, half, low, high float64) float64 {
		if high-low < 2*half {
			return (low + high) / 2
		}
		return max(low+half, min(at, high-half))
	}
	x := within(f.Focus.Centre().X, half.X, f.Drawn.Min.X, f.Drawn.Max.X)
	y := within(f.Focus.Max.Y-half.Y, half.Y, f.Drawn.Min.Y, f.Drawn.Max.Y)
	return Camera{Point{
		max(f.Anchor.Max.X-half.X, min(x, f.Anchor.Min.X+half.X)),
		max(f.Anchor.Max.Y-half.Y, min(y, f.Anchor.Min.Y+half.Y)),
	}, scale}
}
