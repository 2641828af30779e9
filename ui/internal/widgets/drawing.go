package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
)

// This file is the kit for writing a widget, here or in another package.

// Drawing is a widget that places and colours all its objects in one pass. LeastSize is its smallest size, and
// Arrange returns its objects for a size, made ready with Place, Paint and Write.
type Drawing interface {
	fyne.Widget
	LeastSize() fyne.Size
	Arrange(fyne.Size) []fyne.CanvasObject
}

type renderer struct {
	drawing Drawing
	objects []fyne.CanvasObject
}

// NewRenderer is what the CreateRenderer method of a Drawing returns.
func NewRenderer(d Drawing) fyne.WidgetRenderer { return &renderer{d, d.Arrange(d.Size())} }

func (r *renderer) Destroy()                     {}
func (r *renderer) MinSize() fyne.Size           { return r.drawing.LeastSize() }
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *renderer) Layout(size fyne.Size)        { r.objects = r.drawing.Arrange(size) }

func (r *renderer) Refresh() {
	r.Layout(r.drawing.Size())
	for _, object := range r.objects {
		object.Refresh()
	}
	canvas.Refresh(r.drawing)
}

// Place moves and resizes an object. Its lengths are already zoomed.
func Place(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(width, height))
}

// Paint colours a rectangle, with an edge of that width if it has an edge colour.
func Paint(r *canvas.Rectangle, fill, edge palette.Role, width, radius float32) {
	r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = theme.Color(fill), theme.Color(edge), width, radius
	if edge == "" {
		r.StrokeWidth = 0
	}
}

// Write sets a text, whose size is already zoomed.
func Write(t *canvas.Text, text string, size float32, bold bool, role palette.Role) {
	t.Text, t.TextSize, t.TextStyle.Bold, t.Color = text, size, bold, theme.Color(role)
}

// Measure returns the room that a text takes at a size that is already zoomed.
func Measure(text string, size float32, bold bool) fyne.Size {
	return fyne.MeasureText(text, size, fyne.TextStyle{Bold: bold})
}

// OnCanvas acts on the canvas that shows an object, if one does.
func OnCanvas(object fyne.CanvasObject, act func(fyne.Canvas)) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(object); c != nil {
		act(c)
	}
}

// Hoverable is the base of a widget that can be clicked, and shows it under the pointer.
type Hoverable struct {
	widget.BaseWidget
	Hovered bool
}

func (h *Hoverable) Cursor() desktop.Cursor         { return desktop.PointerCursor }
func (h *Hoverable) MouseMoved(*desktop.MouseEvent) {}

func (h *Hoverable) MouseIn(*desktop.MouseEvent) {
	h.Hovered = true
	h.Refresh()
}

func (h *Hoverable) MouseOut() {
	h.Hovered = false
	h.Refresh()
}
