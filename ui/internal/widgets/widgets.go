// Package widgets has the app's Fyne widgets. They draw the values that they are
// given and report what the user intends; none of them changes a puzzle.
//
// Lengths and text sizes are given before zooming. Set methods do nothing when
// nothing has changed, so a pane may call them all on every refresh.
package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
)

// drawing is a widget that places and colours all its objects in one pass.
type drawing interface {
	fyne.Widget
	minSize() fyne.Size
	draw(fyne.Size) []fyne.CanvasObject
}

type renderer struct {
	drawing drawing
	objects []fyne.CanvasObject
}

func newRenderer(d drawing) fyne.WidgetRenderer { return &renderer{d, d.draw(d.Size())} }

func (r *renderer) Destroy()                     {}
func (r *renderer) MinSize() fyne.Size           { return r.drawing.minSize() }
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *renderer) Layout(size fyne.Size)        { r.objects = r.drawing.draw(size) }

func (r *renderer) Refresh() {
	r.Layout(r.drawing.Size())
	for _, object := range r.objects {
		object.Refresh()
	}
	canvas.Refresh(r.drawing)
}

func place(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(width, height))
}

// paint colours a rectangle, with an edge of that width if it has an edge colour.
func paint(r *canvas.Rectangle, fill, edge palette.Role, width, radius float32) {
	r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = theme.Color(fill), theme.Color(edge), width, radius
	if edge == "" {
		r.StrokeWidth = 0
	}
}

// write sets a text, whose size is already zoomed.
func write(t *canvas.Text, text string, size float32, bold bool, role palette.Role) {
	t.Text, t.TextSize, t.TextStyle.Bold, t.Color = text, size, bold, theme.Color(role)
}

func measure(text string, size float32, bold bool) fyne.Size {
	return fyne.MeasureText(text, size, fyne.TextStyle{Bold: bold})
}

// onCanvas acts on the canvas that shows an object, if one does.
func onCanvas(object fyne.CanvasObject, act func(fyne.Canvas)) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(object); c != nil {
		act(c)
	}
}

// hoverable is the base of a widget that can be clicked, and shows it under the pointer.
type hoverable struct {
	widget.BaseWidget
	hovered bool
}

func (h *hoverable) Cursor() desktop.Cursor         { return desktop.PointerCursor }
func (h *hoverable) MouseMoved(*desktop.MouseEvent) {}

func (h *hoverable) MouseIn(*desktop.MouseEvent) {
	h.hovered = true
	h.Refresh()
}

func (h *hoverable) MouseOut() {
	h.hovered = false
	h.Refresh()
}
