package ui

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/workspace"
)

// split sets the board's column beside the tab. The column is narrower beside a tab that needs the room.
type split struct{ ws *workspace.Workspace }

func (split) MinSize(halves []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, max(halves[0].MinSize().Height, halves[1].MinSize().Height))
}

func (s split) Layout(halves []fyne.CanvasObject, size fyne.Size) {
	left, right, gap := halves[0], halves[1], theme.Px(24)
	share := float32(0.26)
	if s.ws.Page() == workspace.HomePage {
		share = 0.3
	}
	if s.ws.OnStage() {
		share = 0.42
	}
	width := max(theme.Px(316), share*size.Width)
	if !left.Visible() {
		width, gap = 0, 0
	}
	left.Resize(fyne.NewSize(width, size.Height))
	right.Move(fyne.NewPos(width+gap, 0))
	right.Resize(fyne.NewSize(size.Width-width-gap, size.Height))
}

// footerFirst is a column whose last row comes first among its objects, so that Tab reaches the playback first.
type footerFirst struct{}

func (footerFirst) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (footerFirst) Layout(parts []fyne.CanvasObject, size fyne.Size) {
	footer, rest, height := parts[0], parts[1], float32(0)
	if footer.Visible() {
		height = footer.MinSize().Height
	}
	rest.Resize(fyne.NewSize(size.Width, size.Height-height))
	footer.Move(fyne.NewPos(0, size.Height-height))
	footer.Resize(fyne.NewSize(size.Width, height))
}
