package pane

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/widgets"
)

// The washes under what is said of an answer.
const (
	rightWash = palette.GoodWash
	wrongWash = palette.SecondWash
	plainWash = palette.Well
)

// verdict says what was made of the last answer.
type verdict struct {
	content fyne.CanvasObject
	label   *widgets.Label
	wash    *widgets.Surface
}

func newVerdict() verdict {
	v := verdict{label: widgets.NewLabel("", widgets.Paragraph), wash: widgets.NewSurface(plainWash, "", 9)}
	v.content = widgets.Sized(0, 0, v.wash, widgets.Inset(12, 8, v.label))
	return v
}

func (v verdict) set(text string, wash palette.Role) {
	v.label.SetText(text)
	v.wash.SetFill(wash)
	widgets.SetVisible(text != "", v.content)
}
