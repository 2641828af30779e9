package ui

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/workspace"
)

// split gives the board's pane the width at which a square board fills its height, or less beside a tab that needs the room.
type split struct{ ws *workspace.Workspace }

func (split) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (s split) Layout(panes []fyne.CanvasObject, size fyne.Size) {
	board, card, gap := panes[0], panes[1], theme.Px(16)
	if !board.Visible() {
		card.Move(fyne.Position{})
		card.Resize(size)
		return
	}
	width := max(theme.Px(316), min(size.Height-theme.Px(216), 0.36*size.Width))
	// A small gain is not worth a window that shifts from tab to tab.
	if narrow := min(width, max(theme.Px(316), 0.26*size.Width)); s.ws.Page() != workspace.HomePage || width-narrow < theme.Px(40) {
		width = narrow
	}
	board.Resize(fyne.NewSize(width, size.Height))
	card.Move(fyne.NewPos(width+gap, 0))
	card.Resize(fyne.NewSize(size.Width-width-gap, size.Height))
}
