package views

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"slidewise/ui/internal/draw/figure"
)

// PointedFigure is a FigureView that reports where the user points or clicks.
type PointedFigure struct {
	FigureView
	pointed func(view, at figure.Point)
}

// NewPointedFigure returns an empty view. Pointed gets the size that the figure was laid out for,
// and a place in the figure.
func NewPointedFigure(pointed func(view, at figure.Point)) *PointedFigure {
	v := &PointedFigure{pointed: pointed}
	v.init(v)
	return v
}

func (v *PointedFigure) Tapped(at *fyne.PointEvent) {
	v.pointed(v.view(), v.camera.ToFigure(v.unzoomed(at.Position), v.view()))
}

func (v *PointedFigure) MouseIn(at *desktop.MouseEvent)    { v.Tapped(&at.PointEvent) }
func (v *PointedFigure) MouseMoved(at *desktop.MouseEvent) { v.Tapped(&at.PointEvent) }
func (v *PointedFigure) MouseOut()                         {}
