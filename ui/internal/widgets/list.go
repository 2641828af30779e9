package widgets

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/draw/palette"
)

// List is a virtualised list with one marked row. It leaves all keys to the window.
type List struct {
	widget.List
	length, marked int
	sample         fyne.CanvasObject // a row, to measure
}

type listRow struct {
	hoverable
	background *Surface
	content    fyne.CanvasObject
	fill       func(index int)
	tapped     func()
}

// NewList returns an empty list. NewRow makes a row, and a function that fills it for an index.
func NewList(newRow func() (fyne.CanvasObject, func(index int)), tapped func(index int)) *List {
	l := &List{marked: -1}
	l.HideSeparators = true
	l.Length = func() int { return l.length }
	l.CreateItem = func() fyne.CanvasObject {
		row := &listRow{background: NewSurface("", "", 7)}
		row.ExtendBaseWidget(row)
		row.content, row.fill = newRow()
		return row
	}
	l.UpdateItem = func(index widget.ListItemID, item fyne.CanvasObject) {
		if row, ok := item.(*listRow); ok && index < l.length {
			row.tapped = func() { tapped(index) }
			row.fill(index)
			var background palette.Role
			if index == l.marked {
				background = palette.AccentWash
			}
			row.background.SetFill(background)
			Relayout(row.content)
		}
	}
	l.sample, _ = newRow()
	l.ExtendBaseWidget(l)
	return l
}

// Set refills the rows, and brings the marked one to the middle if it is not well in view. A mark of -1 is none.
func (l *List) Set(length, marked int) {
	l.length, l.marked = length, marked
	l.Refresh()
	l.scrollToMarked()
}

// Resize keeps the marked row in view.
func (l *List) Resize(size fyne.Size) {
	if size != l.Size() {
		l.List.Resize(size)
		l.scrollToMarked()
	}
}

func (l *List) scrollToMarked() {
	if l.marked < 0 {
		return
	}
	pitch := l.sample.MinSize().Height + fynetheme.Padding()
	top, offset, height := float32(l.marked)*pitch, l.GetScrollOffset(), l.Size().Height
	if top < offset+pitch || top+2*pitch > offset+height {
		rowsAbove := float32(int(height / pitch / 2))
		l.ScrollToOffset(max(0, min(top-rowsAbove*pitch, float32(l.length)*pitch-height)))
	}
}

// Enable, Disable and Disabled keep Tab from stopping at the list.
func (l *List) Enable()        {}
func (l *List) Disable()       {}
func (l *List) Disabled() bool { return true }

func (r *listRow) Tapped(*fyne.PointEvent) { r.tapped() }

func (r *listRow) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(Sized(0, 0, r.background, r.content))
}
