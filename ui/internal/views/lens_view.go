package views

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"slidewise/ui/internal/draw/figure"
)

// LensView is a FigureView whose figure draws itself through a lens, so that its lines and labels keep their
// size. The user zooms and pans the lens, and the figure is told where they point.
type LensView struct {
	FigureView
	lens    figure.Lens
	pointer *figure.Point
}

// NewLensView returns an empty view.
func NewLensView() *LensView {
	v := &LensView{}
	v.init(v)
	v.aim = Fitting
	return v
}

// Draw shows what layout makes. Its pointer is nil unless that is over the view.
func (v *LensView) Draw(layout func(view figure.Point, lens figure.Lens, pointer *figure.Point) figure.Figure) {
	v.Set(func(view figure.Point) figure.Figure { return layout(view, v.lens, v.pointer) }, 0)
}

// Fit shows the whole figure.
func (v *LensView) Fit() { v.look(figure.Lens{}, v.pointer) }

// Zoom magnifies about the middle of the view, at the height of the figure's anchor if that is in view.
func (v *LensView) Zoom(by float64) {
	view := v.view()
	about := figure.Point{X: view.X / 2, Y: v.figure.Anchor.Centre().Y}
	if about.Y < 0 || about.Y > view.Y {
		about.Y = view.Y / 2
	}
	v.look(v.lens.Zoom(by, about, view), nil)
}

func (v *LensView) look(lens figure.Lens, pointer *figure.Point) {
	v.lens, v.pointer = lens, pointer
	v.relayout(0)
}

// Scrolled zooms about the pointer.
func (v *LensView) Scrolled(scroll *fyne.ScrollEvent) {
	v.look(v.lens.Zoom(math.Pow(1.01, float64(scroll.Scrolled.DY)), v.unzoomed(scroll.Position), v.view()), nil)
}

func (v *LensView) Dragged(drag *fyne.DragEvent) {
	v.look(v.lens.Pan(v.unzoomed(drag.Dragged), v.view()), nil)
}

func (v *LensView) Tapped(at *fyne.PointEvent) {
	pointer := v.unzoomed(at.Position)
	v.look(v.lens, &pointer)
}

func (v *LensView) DragEnd()                          {}
func (v *LensView) MouseIn(at *desktop.MouseEvent)    { v.Tapped(&at.PointEvent) }
func (v *LensView) MouseMoved(at *desktop.MouseEvent) { v.Tapped(&at.PointEvent) }
func (v *LensView) MouseOut()                         { v.look(v.lens, nil) }
