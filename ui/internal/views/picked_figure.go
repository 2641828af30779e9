package views

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/trace"
)

// PickedFigure is a FigureView whose nodes can be clicked.
type PickedFigure struct {
	FigureView
	picked func(trace.ID)
}

// NewPickedFigure returns an empty view. Picked gets the node that was clicked, or trace.None.
func NewPickedFigure(picked func(trace.ID)) *PickedFigure {
	v := &PickedFigure{picked: picked}
	v.init(v)
	return v
}

func (v *PickedFigure) Tapped(at *fyne.PointEvent) {
	v.picked(v.figure.NodeAt(v.camera.ToFigure(v.unzoomed(at.Position), v.view())))
}
