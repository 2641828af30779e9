package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
)

// ShowPopover opens content of a given width beside an anchor. A click elsewhere closes it.
func ShowPopover(anchor fyne.CanvasObject, width float32, content fyne.CanvasObject) {
	showCard(anchor, width, Inset(18, 14, content))
}

func showCard(anchor fyne.CanvasObject, width float32, content fyne.CanvasObject) {
	OnCanvas(anchor, func(c fyne.Canvas) {
		Unfocus(c)
		card := Sized(width, 0, NewSurface(palette.Card, palette.Faint, 12), content)
		card.Resize(fyne.NewSize(theme.Px(width), 0)) // wrapped text knows its height only once it has a width
		popup := widget.NewPopUp(card, c)
		popup.Resize(popup.MinSize())
		popup.ShowAtPosition(beside(anchor, popup.Size(), c))
	})
}

// ClosePopover closes whatever lies over the window, and reports whether anything did.
func ClosePopover(c fyne.Canvas) bool {
	top := c.Overlays().Top()
	if top != nil {
		top.Hide()
		c.Overlays().Remove(top) // a hidden pop-up would stay, and swallow every click
	}
	return top != nil
}

// beside places something below an anchor, or above it where there is no room, and always inside the window.
func beside(anchor fyne.CanvasObject, size fyne.Size, c fyne.Canvas) fyne.Position {
	gap := theme.Px(4)
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(anchor)
	y := at.Y + anchor.Size().Height + gap
	if y+size.Height > c.Size().Height {
		y = max(gap, at.Y-size.Height-gap)
	}
	return fyne.NewPos(min(at.X, c.Size().Width-size.Width-4*gap), y)
}
