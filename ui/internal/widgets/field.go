package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Field is a one-line text box that leaves Escape to the window.
type Field struct{ widget.Entry }

// NewField returns an empty box that calls submit on Enter.
func NewField(placeholder string, submit func()) *Field {
	f := &Field{}
	f.ExtendBaseWidget(f)
	f.Wrapping, f.PlaceHolder = fyne.TextWrap(fyne.TextTruncateClip), placeholder
	f.OnSubmitted = func(string) { submit() }
	return f
}

// TypedKey is for Fyne.
func (f *Field) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape {
		passKey(f, key)
	} else {
		f.Entry.TypedKey(key)
	}
}
