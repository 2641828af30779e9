package widgets

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/draw/palette"
)

// List is a virtualised list with one marked row. Tab reaches it, but a click leaves the keys with the playback.
type List struct {
	widget.List
	tapped         func(index int)
	length, marked int
	cursor         rowCursor
	sample         fyne.CanvasObject // a row, to measure
}

type listRow struct {
	Hoverable
	background *Surface
	content    fyne.CanvasObject
	fill       func(index int)
	tapped     func()
}

// NewList returns an empty list. NewRow makes a row, and a function that fills it for an index.
func NewList(newRow func() (fyne.CanvasObject, func(index int)), tapped func(index int)) *List {
	l := &List{marked: -1, tapped: tapped}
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
			var background, ring palette.Role
			if index == l.marked {
				background = palette.AccentWash
			}
			if l.cursor.focused && index == l.cursor.row {
				ring = palette.Ink
			}
			row.background.SetFill(background)
			row.background.SetEdge(ring)
			Relayout(row.content)
		}
	}
	l.sample, _ = newRow()
	l.ExtendBaseWidget(l)
	return l
}

// Set refills the rows, and brings the marked one to the middle if it is not well in view. A mark of -1 is none.
func (l *List) Set(length, marked int) {
	if marked >= 0 && marked != l.marked {
		l.cursor.row = marked
	}
	l.length, l.marked, l.cursor.row = length, marked, max(0, min(l.cursor.row, length-1))
	l.Refresh()
	l.scrollTo(l.marked)
}

// Restart is Set for rows that have nothing to do with those before. It scrolls back to the top.
func (l *List) Restart(length, marked int) {
	l.length, l.cursor.row = length, 0 // first, since scrolling fills rows
	l.ScrollToOffset(0)
	l.Set(length, marked)
}

// Resize keeps the marked row in view.
func (l *List) Resize(size fyne.Size) {
	if size != l.Size() {
		l.List.Resize(size)
		l.scrollTo(l.marked)
	}
}

func (l *List) scrollTo(row int) {
	if row < 0 {
		return
	}
	pitch := l.sample.MinSize().Height + fynetheme.Padding()
	top, offset, height := float32(row)*pitch, l.GetScrollOffset(), l.Size().Height
	if top < offset+pitch || top+2*pitch > offset+height {
		rowsAbove := float32(int(height / pitch / 2))
		l.ScrollToOffset(max(0, min(top-rowsAbove*pitch, float32(l.length)*pitch-height)))
	}
}

func (l *List) FocusGained() {
	l.cursor.focused = true
	l.Refresh()
}

func (l *List) FocusLost() {
	l.cursor.focused = false
	l.Refresh()
}

// TypedKey moves over the rows and opens one, and passes on the other keys.
func (l *List) TypedKey(key *fyne.KeyEvent) {
	switch {
	case l.cursor.move(key, l.length):
		l.Refresh()
		l.scrollTo(l.cursor.row)
	case l.cursor.opens(key, l.length):
		l.tapped(l.cursor.row)
	default:
		PassKey(l, key)
	}
}

func (r *listRow) Tapped(*fyne.PointEvent) { r.tapped() }

func (r *listRow) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(Sized(0, 0, r.background, r.content))
}
