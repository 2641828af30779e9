package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// PointerWatch lies behind other objects, and reports the pointer wherever none of them follows it itself.
type PointerWatch struct {
	widget.BaseWidget
	moved func(fyne.Position)
}

// NewPointerWatch returns a watch, which draws nothing.
func NewPointerWatch(moved func(fyne.Position)) *PointerWatch {
	w := &PointerWatch{moved: moved}
	w.ExtendBaseWidget(w)
	return w
}

func (w *PointerWatch) MouseIn(at *desktop.MouseEvent)    { w.moved(at.Position) }
func (w *PointerWatch) MouseMoved(at *desktop.MouseEvent) { w.moved(at.Position) }
func (w *PointerWatch) MouseOut()                         {}

// CreateRenderer is for Fyne.
func (w *PointerWatch) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(Grow(1)) }
