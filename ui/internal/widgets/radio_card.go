package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
)

// RadioRoom is the width that a RadioCard's content leaves free for the mark, at the left of its first line.
const RadioRoom = 30

// RadioCard is one of several cards, of which the user chooses one by a click anywhere on it, or by Tab and Space.
type RadioCard struct {
	Hoverable
	Content fyne.CanvasObject

	choose          func()
	radius          float32
	chosen, focused bool
	card, ring, dot canvas.Rectangle
}

// NewRadioCard returns a card that is not chosen.
func NewRadioCard(radius float32, content fyne.CanvasObject, choose func()) *RadioCard {
	c := &RadioCard{Content: content, choose: choose, radius: radius}
	c.ExtendBaseWidget(c)
	return c
}

// Chosen reports whether the card is marked.
func (c *RadioCard) Chosen() bool { return c.chosen }

// SetChosen marks the card, or not.
func (c *RadioCard) SetChosen(on bool) {
	if on != c.chosen {
		c.chosen = on
		c.Refresh()
	}
}

// Tapped chooses the card.
func (c *RadioCard) Tapped(*fyne.PointEvent) {
	OnCanvas(c, Unfocus)
	c.choose()
}

// TypedKey chooses the card on Space or Enter.
func (c *RadioCard) TypedKey(key *fyne.KeyEvent) {
	if IsEnter(key) || key.Name == fyne.KeySpace {
		c.choose()
	} else {
		PassKey(c, key)
	}
}

func (c *RadioCard) TypedRune(rune) {}
func (c *RadioCard) FocusGained()   { c.setFocused(true) }
func (c *RadioCard) FocusLost()     { c.setFocused(false) }

func (c *RadioCard) setFocused(on bool) {
	c.focused = on
	c.Refresh()
}

// CreateRenderer is for Fyne.
func (c *RadioCard) CreateRenderer() fyne.WidgetRenderer { return NewRenderer(c) }

// LeastSize is that of the content.
func (c *RadioCard) LeastSize() fyne.Size { return c.Content.MinSize() }

// Arrange puts the content on the card, and the mark in its corner.
func (c *RadioCard) Arrange(size fyne.Size) []fyne.CanvasObject {
	edge, width, ring, dot := palette.Border, float32(1), palette.Muted, palette.Role("")
	if c.Hovered {
		edge = palette.Faint
	}
	if c.chosen {
		edge, width, ring, dot = palette.Accent, 2, palette.Accent, palette.Accent
	}
	if c.focused {
		edge, width = palette.Ink, 2
	}
	Paint(&c.card, palette.Card, edge, theme.Px(width), theme.Px(c.radius))
	c.card.Resize(size)
	c.Content.Resize(size)
	circle := func(shape *canvas.Rectangle, radius float32, fill, edge palette.Role) {
		Paint(shape, fill, edge, theme.Px(2), theme.Px(radius))
		Place(shape, theme.Px(28-radius), theme.Px(22-radius), theme.Px(2*radius), theme.Px(2*radius))
	}
	circle(&c.ring, 10, "", ring)
	circle(&c.dot, 5, dot, "")
	return []fyne.CanvasObject{&c.card, &c.ring, &c.dot, c.Content}
}
