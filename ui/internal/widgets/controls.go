package widgets

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
)

// The text styles that the panes share.
var (
	Quiet       = Style{Role: palette.Muted}
	Footnote    = Style{Size: theme.Small, Role: palette.Muted, Overflow: Shrink}
	Subhead     = Style{Bold: true, Role: palette.Muted, Overflow: Wrap}
	WrappedNote = Style{Size: theme.Small, Role: palette.Muted, Overflow: Wrap}
	TermsNote   = Style{Size: theme.Small, Role: palette.MutedTerms, Overflow: Wrap}
	Caution     = Style{Role: palette.Second, Bold: true, Overflow: Wrap}
	Paragraph   = Style{Size: 16, Overflow: Wrap}
)

// TextButton returns an ordinary button.
func TextButton(text string, tapped func()) *Button { return NewButton(Face{Text: text}, tapped) }

// PrimaryButton returns the button for the likeliest next step.
func PrimaryButton(text string, tapped func()) *Button {
	return NewButton(Face{Text: text, Kind: Primary}, tapped)
}

// IconButton returns a button with no text.
func IconButton(icon fyne.ThemeIconName, tapped func()) *Button {
	return NewButton(Face{Icon: icon}, tapped)
}

// LinkButton returns a button that is bare text.
func LinkButton(text string, tapped func()) *Button {
	return NewButton(Face{Text: text, Kind: Link}, tapped)
}

// Well sets content into a card.
func Well(content fyne.CanvasObject) fyne.CanvasObject {
	return Sized(0, 0, NewSurface(palette.Well, "", 9), Inset(12, 5, content))
}

// MenuOf makes a menu of values, with the current one ticked.
func MenuOf[T comparable](values []T, current T, name func(T) string, choose func(T)) []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(values))
	for i, value := range values {
		items[i] = &fyne.MenuItem{Label: name(value), Checked: value == current, Action: func() { choose(value) }}
	}
	return items
}

// Described is an algorithm or a heuristic.
type Described interface {
	comparable
	Name() string
	Summary() string
}

// ChoicesOf makes the rows of a picker.
func ChoicesOf[T Described](values []T, current T, choose func(T)) []Choice {
	list := make([]Choice, len(values))
	for i, value := range values {
		list[i] = Choice{Name: value.Name(), Summary: value.Summary(), Current: value == current,
			Choose: func() { choose(value) }}
	}
	return list
}

// Reflow is Relayout for content with wrapped text.
// The first pass gives the text its width, and the second makes room for its lines.
func Reflow(content fyne.CanvasObject) {
	Relayout(content)
	Relayout(content)
}
