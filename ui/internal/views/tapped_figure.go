package views

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"slidewise/ui/internal/draw/figure"
)

// TappedFigure is a FigureView that reports where it is clicked.
type TappedFigure struct {
	FigureView
	tapped func(at figure.Point)
}

// NewTappedFigure returns an empty view. Tapped gets a place in the figure.
func NewTappedFigure(tapped func(at figure.Point)) *TappedFigure {
	v := &TappedFigure{tapped: tapped}
	v.init(v)
	return v
}

// Cursor shows that the figure can be clicked.
func (v *TappedFigure) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (v *TappedFigure) Tapped(at *fyne.PointEvent) {
	v.tapped(v.camera.ToFigure(v.unzoomed(at.Position), v.view()))
}
