package widgets

import (
	"unicode/utf8"

	"fyne.io/fyne/v2/widget"
)

// WrappedCursor keeps the place of typing in a box that wraps. Fyne cannot put the cursor after a
// space that hangs over the end of a line, and moves it back, so that "11 17" would be typed as "1117 ".
type WrappedCursor struct {
	text         string // after the last edit
	offset, lost int    // where Fyne then left the cursor, and how far short that was
}

// Edit makes a change just before the cursor.
func (c *WrappedCursor) Edit(e *widget.Entry, change func()) {
	if e.SelectedText() != "" {
		*c = WrappedCursor{}
		change()
		return
	}
	if e.Text == c.text && e.CursorTextOffset() == c.offset {
		e.CursorColumn += c.lost
	}
	after := utf8.RuneCountInString(e.Text) - e.CursorTextOffset()
	change()
	c.text, c.offset = e.Text, e.CursorTextOffset()
	c.lost = max(0, utf8.RuneCountInString(e.Text)-after-c.offset)
}
