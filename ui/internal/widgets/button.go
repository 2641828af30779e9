package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
)

// Kind is a button's weight.
type Kind uint8

// The kinds of button.
const (
	Plain   Kind = iota
	Primary      // the likeliest next step
	Chosen       // the mode that is on
	Link         // bare text
	Inline       // bare text that reads as part of a sentence
	Menu         // bare text in the header
	Tab
	ChosenTab
)

// Face is all that a button shows.
type Face struct {
	Text     string
	Icon     fyne.ThemeIconName // after the text
	Kind     Kind
	Disabled bool
}

// Button can be reached with Tab, but a click leaves the keys with the playback.
type Button struct {
	Hoverable
	OnTapped func()

	face         Face
	focused      bool
	shape, shade canvas.Rectangle
	text         canvas.Text
	icon         widget.Icon
}

// NewButton returns a button.
func NewButton(face Face, tapped func()) *Button {
	b := &Button{face: face, OnTapped: tapped}
	b.ExtendBaseWidget(b)
	b.icon.ExtendBaseWidget(&b.icon)
	return b
}

// NewMenuButton returns a button that drops a menu, made afresh each time.
func NewMenuButton(text string, items func() []*fyne.MenuItem) *Button {
	b := NewButton(Face{Text: text, Icon: fynetheme.IconNameArrowDropDown}, nil)
	b.OnTapped = func() {
		OnCanvas(b, func(c fyne.Canvas) {
			menu := widget.NewPopUpMenu(fyne.NewMenu("", items()...), c)
			menu.Resize(menu.MinSize().Max(fyne.NewSize(b.Size().Width, 0)))
			menu.ShowAtPosition(beside(b, menu.Size(), c))
		})
	}
	return b
}

// Face returns what the button shows.
func (b *Button) Face() Face { return b.face }

// SetFace changes what the button shows.
func (b *Button) SetFace(face Face) {
	if face != b.face {
		b.face = face
		b.Refresh()
	}
}

// SetText changes only the text.
func (b *Button) SetText(text string) {
	b.SetFace(Face{text, b.face.Icon, b.face.Kind, b.face.Disabled})
}

// SetEnabled greys the button out, or brings it back.
func (b *Button) SetEnabled(on bool) { b.SetFace(Face{b.face.Text, b.face.Icon, b.face.Kind, !on}) }

// SetChosen marks the button as the mode that is on, or not.
func (b *Button) SetChosen(on bool) {
	face := b.face
	switch isTab := face.Kind == Tab || face.Kind == ChosenTab; {
	case isTab && on:
		face.Kind = ChosenTab
	case isTab:
		face.Kind = Tab
	case on:
		face.Kind = Chosen
	default:
		face.Kind = Plain
	}
	b.SetFace(face)
}

// Enable, Disable and Disabled let Tab pass over a greyed-out button.
func (b *Button) Enable()        { b.SetEnabled(true) }
func (b *Button) Disable()       { b.SetEnabled(false) }
func (b *Button) Disabled() bool { return b.face.Disabled }

// Tapped presses the button.
func (b *Button) Tapped(*fyne.PointEvent) {
	if b.focused {
		OnCanvas(b, Unfocus)
	}
	b.press()
}

func (b *Button) press() {
	if !b.face.Disabled {
		b.OnTapped()
	}
}

// TypedKey presses the button on Space or Enter.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter:
		if b.Visible() {
			b.press()
			return
		}
	}
	PassKey(b, key)
}

func (b *Button) TypedRune(rune) {}

func (b *Button) FocusGained() {
	b.focused = true
	b.Refresh()
}

func (b *Button) FocusLost() {
	b.focused = false
	b.Refresh()
}

// CreateRenderer is for Fyne.
func (b *Button) CreateRenderer() fyne.WidgetRenderer { return NewRenderer(b) }

// widths returns the widths of the text and the icon. It measures bold text, so that choosing a button moves nothing.
func (b *Button) widths() (text, icon float32) {
	if b.face.Icon != "" {
		icon = theme.Px(20)
	}
	bold := b.face.Icon == "" || b.face.Kind != Plain && b.face.Kind != Inline
	return Measure(b.face.Text, theme.Px(theme.Body), bold).Width, icon
}

func (b *Button) LeastSize() fyne.Size {
	text, icon := b.widths()
	switch {
	case b.face.Kind == Link || b.face.Kind == Inline:
		return fyne.NewSize(text+icon+theme.Px(14), theme.Px(26))
	case b.face.Kind == Tab || b.face.Kind == ChosenTab:
		return fyne.NewSize(text+theme.Px(24), theme.Px(36))
	case b.face.Text == "":
		return fyne.NewSize(icon+theme.Px(14), theme.Px(36))
	}
	return fyne.NewSize(text+icon+theme.Px(22), theme.Px(36))
}

func (b *Button) colours() (fill, edge, ink palette.Role) {
	switch {
	case b.face.Disabled && b.face.Kind == Link:
		return "", "", palette.Faint
	case b.face.Disabled:
		return palette.Well, palette.Border, palette.Faint
	case b.face.Kind == Primary:
		return palette.Accent, "", palette.OnAccent
	case b.face.Kind == Chosen:
		return palette.AccentWash, palette.Accent, palette.Accent
	case b.face.Kind == Inline:
		return "", "", palette.Ink
	case b.face.Kind == Link:
		return "", "", palette.Accent
	case b.face.Kind == Tab || b.face.Kind == Menu:
		return "", "", palette.Muted
	case b.face.Kind == ChosenTab:
		return palette.Accent, "", palette.Accent
	}
	return palette.Card, palette.Border, palette.Ink
}

func (b *Button) Arrange(size fyne.Size) []fyne.CanvasObject {
	fill, edge, ink := b.colours()
	Paint(&b.shape, fill, edge, 1, theme.Px(8))
	var shade, ring palette.Role
	if b.Hovered && !b.face.Disabled {
		shade = palette.Hover
	}
	if b.focused {
		ring = palette.Ink
	}
	Paint(&b.shade, shade, ring, theme.Px(2), theme.Px(8))
	Place(&b.shape, 0, 0, size.Width, size.Height)
	if underline := theme.Px(3); b.face.Kind == ChosenTab {
		Place(&b.shape, theme.Px(12), size.Height-underline, size.Width-theme.Px(24), underline)
	}
	b.shade.Resize(size)

	text, icon := b.widths()
	left := (size.Width - text - icon) / 2
	if text > 0 && icon > 0 {
		left += theme.Px(3) // icons have margins of their own
	}
	Write(&b.text, b.face.Text, theme.Px(theme.Body), b.face.Kind != Plain && b.face.Kind != Menu, ink)
	if b.face.Kind == Inline {
		b.text.TextStyle.Bold, left = false, theme.Px(7)
	}
	b.text.Alignment = fyne.TextAlignCenter
	Place(&b.text, left, 0, text, size.Height)
	if icon == 0 {
		return []fyne.CanvasObject{&b.shape, &b.shade, &b.text}
	}
	b.icon.Resource = theme.Tinted(fynetheme.Icon(b.face.Icon), ink)
	Place(&b.icon, left+text, (size.Height-icon)/2, icon, icon)
	return []fyne.CanvasObject{&b.shape, &b.shade, &b.text, &b.icon}
}
