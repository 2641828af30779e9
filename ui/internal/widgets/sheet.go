package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
)

// Sheet is a titled card over the dimmed window. It grows and shrinks with its content.
type Sheet struct {
	widget.BaseWidget
	canvas     fyne.Canvas
	dim        *Surface
	card       *fyne.Container
	size       fyne.Size
	whenHidden func()
}

// ShowSheet opens a sheet of that width and at least that height, as far as the window allows.
func ShowSheet(c fyne.Canvas, title string, size fyne.Size, content fyne.CanvasObject, whenHidden func()) *Sheet {
	s := &Sheet{canvas: c, size: size, dim: NewSurface(palette.Dim, "", 0), whenHidden: whenHidden}
	heading := Row(0, Grow(1, NewLabel(title, Style{Size: 20, Bold: true, Overflow: Shrink})),
		NewButton(Face{Text: "Close", Kind: Link}, s.Hide))
	s.card = Sized(0, 0, NewSurface(palette.Card, palette.Faint, 14), Inset(22, 16, Column(12, heading, Grow(1, content))))
	s.ExtendBaseWidget(s)
	Unfocus(c)
	c.Overlays().Add(s)
	s.Fit()
	return s
}

// Hide closes the sheet for good.
func (s *Sheet) Hide() {
	if s.Visible() {
		s.canvas.Overlays().Remove(s)
		s.BaseWidget.Hide()
		s.whenHidden()
	}
}

// Tapped closes the sheet if the tap is beside the card.
func (s *Sheet) Tapped(at *fyne.PointEvent) {
	if p := at.Position.Subtract(s.card.Position()); p.X < 0 || p.Y < 0 || p.X > s.card.Size().Width ||
		p.Y > s.card.Size().Height {
		s.Hide()
	}
}

// Fit lays the card out anew after its content has changed.
func (s *Sheet) Fit() { s.Arrange(s.Size()) }

// CreateRenderer is for Fyne.
func (s *Sheet) CreateRenderer() fyne.WidgetRenderer { return NewRenderer(s) }

func (s *Sheet) LeastSize() fyne.Size { return fyne.Size{} }

func (s *Sheet) Arrange(space fyne.Size) []fyne.CanvasObject {
	s.dim.Resize(space)
	margin := theme.Px(20)
	size := Zoomed(s.size)
	size.Width = min(size.Width, space.Width-2*margin)
	for range 2 { // wrapped text knows its height only once it has a width
		s.card.Resize(fyne.NewSize(size.Width, min(max(size.Height, s.card.MinSize().Height), space.Height-2*margin)))
		Relayout(s.card)
	}
	// Near the top, so that its controls stay put as it grows.
	s.card.Move(fyne.NewPos((space.Width-size.Width)/2, min(theme.Px(76), (space.Height-s.card.Size().Height)/2)))
	return []fyne.CanvasObject{s.dim, s.card}
}
