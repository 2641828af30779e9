package ui

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

// The text styles that the panes share.
var (
	quiet       = widgets.Style{Role: palette.Muted}
	footnote    = widgets.Style{Size: theme.Small, Role: palette.Muted, Overflow: widgets.Shrink}
	subhead     = widgets.Style{Bold: true, Role: palette.Muted, Overflow: widgets.Shrink}
	wrappedNote = widgets.Style{Size: theme.Small, Role: palette.Muted, Overflow: widgets.Wrap}
	changed     = widgets.Style{Role: palette.Second, Bold: true, Overflow: widgets.Shrink}
	paragraph   = widgets.Style{Size: 16, Overflow: widgets.Wrap}
)

func button(text string, tapped func()) *widgets.Button {
	return widgets.NewButton(widgets.Face{Text: text}, tapped)
}

func primaryButton(text string, tapped func()) *widgets.Button {
	return widgets.NewButton(widgets.Face{Text: text, Kind: widgets.Primary}, tapped)
}

func iconButton(icon fyne.ThemeIconName, tapped func()) *widgets.Button {
	return widgets.NewButton(widgets.Face{Icon: icon}, tapped)
}

func link(text string, tapped func()) *widgets.Button {
	return widgets.NewButton(widgets.Face{Text: text, Kind: widgets.Link}, tapped)
}

// well sets content into a card.
func well(content fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Sized(0, 0, widgets.NewSurface(palette.Well, "", 9), widgets.Inset(12, 5, content))
}

// explainer returns a link that opens passages of text beside itself.
func explainer(text string, width float32, passages func() []words.Passage) *widgets.Button {
	b := link(text, nil)
	b.OnTapped = func() {
		content := widgets.Column(12)
		for _, passage := range passages() {
			content.Add(widgets.Column(2,
				widgets.NewLabel(passage.Heading, widgets.Style{Size: 16, Bold: true}),
				widgets.NewLabel(passage.Text, paragraph)))
		}
		widgets.ShowPopover(b, width, content)
	}
	return b
}

// choices makes a menu of values, with the current one ticked.
func choices[T comparable](values []T, current T, name func(T) string, choose func(T)) []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(values))
	for i, value := range values {
		items[i] = &fyne.MenuItem{Label: name(value), Checked: value == current, Action: func() { choose(value) }}
	}
	return items
}

// described is an algorithm or a heuristic.
type described interface {
	comparable
	Name() string
	Summary() string
}

func describedChoices[T described](values []T, current T, choose func(T)) []widgets.Choice {
	list := make([]widgets.Choice, len(values))
	for i, value := range values {
		list[i] = widgets.Choice{Name: value.Name(), Summary: value.Summary(), Current: value == current, Choose: func() { choose(value) }}
	}
	return list
}
