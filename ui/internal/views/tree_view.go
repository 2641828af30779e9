package views

import (
	"math"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/trace"
)

// TreeView is a FigureView that the user can pan, zoom, and pick nodes from.
type TreeView struct {
	FigureView
	// OnPicked gets the node that was clicked, or trace.None.
	OnPicked func(trace.ID)
	// OnAimed is called when Aim changes.
	OnAimed func()

	pressed fyne.Position
	dragged float32
}

// NewTreeView returns an empty view that follows its figure's focus.
func NewTreeView() *TreeView {
	v := &TreeView{}
	v.init(v)
	return v
}

// Aim returns who points the camera.
func (v *TreeView) Aim() Aim { return v.aim }

// Camera returns the part of the figure that is in view.
func (v *TreeView) Camera() figure.Camera { return v.camera }

// SetAim changes who points the camera, and undoes any zoom that was chosen while following.
func (v *TreeView) SetAim(aim Aim) {
	if aim != v.aim || v.followScale > 0 {
		v.aim, v.followScale = aim, 0
		v.relayout(0)
		v.OnAimed()
	}
}

func (v *TreeView) Tapped(at *fyne.PointEvent) {
	v.OnPicked(v.figure.NodeAt(v.camera.ToFigure(v.unzoomed(at.Position), v.view())))
}

// Dragged pans, once the pointer has moved too far for a click.
func (v *TreeView) Dragged(drag *fyne.DragEvent) {
	v.pressed = drag.Position
	v.dragged += max(drag.Dragged.DX, -drag.Dragged.DX) + max(drag.Dragged.DY, -drag.Dragged.DY)
	if v.dragged > maxClickDistance {
		v.SetAim(ByHand)
		by, camera := v.unzoomed(drag.Dragged), v.camera
		camera.Centre = figure.Point{X: camera.Centre.X - by.X/camera.Scale, Y: camera.Centre.Y - by.Y/camera.Scale}
		v.setCamera(camera)
	}
}

// maxClickDistance is how far the pointer may move while the press still counts as a click.
const maxClickDistance = 8

func (v *TreeView) DragEnd() {
	if v.dragged <= maxClickDistance {
		v.Tapped(&fyne.PointEvent{Position: v.pressed})
	}
	v.dragged = 0
}

// Scrolled zooms about the pointer, or about the focus that the camera is following.
func (v *TreeView) Scrolled(scroll *fyne.ScrollEvent) {
	v.zoomAbout(v.unzoomed(scroll.Position), math.Pow(1.006, float64(scroll.Scrolled.DY)))
}

// Zoom multiplies the scale.
func (v *TreeView) Zoom(by float64) {
	v.zoomAbout(figure.Point{X: v.view().X / 2, Y: v.view().Y / 2}, by)
}

func (v *TreeView) zoomAbout(point figure.Point, by float64) {
	scale := max(v.figure.Fit(v.view()).Scale/2, min(v.camera.Scale*by, 3))
	if v.aim == Following && v.figure.IsTree() {
		v.followScale = scale
		v.relayout(0)
		return
	}
	v.SetAim(ByHand)
	camera := v.camera
	before := camera.ToFigure(point, v.view())
	camera.Scale = scale
	after := camera.ToFigure(point, v.view())
	camera.Centre = figure.Point{X: camera.Centre.X + before.X - after.X, Y: camera.Centre.Y + before.Y - after.Y}
	v.setCamera(camera)
}
