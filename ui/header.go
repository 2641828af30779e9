package ui

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

// header is the top of the window: the tabs, and the menus that reach across it.
type header struct {
	*window
	file, view, help, board, leave *widgets.Button
}

func newHeader(w *window) *header {
	menu := func(name string, items func() []*fyne.MenuItem) *widgets.Button {
		b := widgets.NewMenuButton(name, items)
		b.SetFace(widgets.Face{Text: name, Icon: b.Face().Icon, Kind: widgets.Menu})
		return b
	}
	return &header{
		window: w, file: menu("File", w.fileMenu), view: menu("View", w.viewMenu), board: menu("Board", w.boardMenu),
		help:  widgets.NewButton(widgets.Face{Text: "Help", Kind: widgets.Menu}, w.help.Open),
		leave: widgets.LinkButton("Leave (Esc)", w.look.togglePresenting),
	}
}

func (h *header) forDesk() fyne.CanvasObject {
	right := widgets.Inset(0, 8, widgets.Row(2, h.tabs.bareTools, widgets.Sized(14, 0), h.file, h.view, h.help))
	return widgets.Sized(0, 0, widgets.NewSurface(palette.Card, "", 0),
		widgets.Inset(16, 0, widgets.Row(0, h.tabs.buttonRow(), widgets.Grow(1), right)))
}

func (h *header) forStage() fyne.CanvasObject {
	why := views.Explainer("Why solvable, or not?", 620, func() []words.Passage { return words.WhyParity(h.ws.Puzzle()) })
	return widgets.Sized(0, 0, widgets.NewSurface(palette.Card, palette.Border, 0), widgets.Inset(12, 4, widgets.Column(4,
		widgets.Row(6, h.tabs.buttonRow(), widgets.Grow(1), why, h.board, h.view, h.leave), h.tabs.toolRow())))
}
