// Package help shows the manual in a window of its own, so that the lesson can stand beside the board.
package help

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/resources"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/platform"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

// Window is the manual, open or closed.
type Window struct {
	app   fyne.App
	open  Opener
	frame fyne.Window // nil when closed

	pages   []resources.Page
	buttons []*widgets.Button
	page    *fyne.Container
	scroll  *container.Scroll
}

// Opener shows a window, and has fit size it within the room that the screen has.
type Opener func(frame fyne.Window, fit func(room fyne.Size))

// New returns the manual, closed.
func New(app fyne.App, open Opener) *Window { return &Window{app: app, open: open} }

// Open shows the manual, or brings it to the front.
func (h *Window) Open() {
	if h.frame != nil {
		h.frame.RequestFocus()
		return
	}
	h.pages, h.buttons, h.page = resources.Manual(), nil, widgets.Inset(16, 8)
	h.scroll = container.NewVScroll(h.page)
	contents := widgets.Column(2)
	for _, page := range h.pages {
		h.buttons = append(h.buttons, widgets.TextButton(page.Title, func() { h.show(page.File) }))
		contents.Add(widgets.FixedHeight(28, h.buttons[len(h.buttons)-1]))
	}
	contents.Add(widgets.Grow(1))
	contents.Add(widgets.NewLabel("Slidewise "+resources.Release(), widgets.Footnote))

	list := container.NewVScroll(widgets.Inset(12, 12, contents)) // so that more pages never make the window taller

	frame := h.app.NewWindow("Slidewise help")
	frame.SetPadded(false)
	frame.SetContent(widgets.Row(0, list, widgets.Rule(), widgets.Grow(1, widgets.NewSurface(palette.Card, "", 0), h.scroll)))
	frame.SetOnClosed(func() { h.frame = nil })
	frame.Canvas().SetOnTypedKey(h.typedKey)
	h.frame = frame
	h.open(frame, func(room fyne.Size) {
		frame.Resize(room.Min(fyne.NewSize(1000, 640)))
		h.show(h.pages[0].File)
	})
}

func (h *Window) typedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape {
		h.frame.Close()
		return
	}
	pages := map[fyne.KeyName]float32{fyne.KeyUp: -0.1, fyne.KeyDown: 0.1, fyne.KeyPageUp: -0.9,
		fyne.KeyPageDown: 0.9}[key.Name]
	h.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: -pages * h.scroll.Size().Height}})
}

func (h *Window) show(file string) {
	index := slices.IndexFunc(h.pages, func(page resources.Page) bool { return page.File == file })
	if index < 0 {
		return
	}
	for i, b := range h.buttons {
		b.SetChosen(i == index)
	}
	text := h.pages[index].Markdown
	if file != "command-line.md" { // a terminal has Ctrl on every system
		text = words.Shortcuts(text, platform.Keyboard())
	}
	h.page.Objects = []fyne.CanvasObject{widgets.Markdown(text, h.show)}
	for range 2 { // wrapped text knows its height only once it has a width
		widgets.Relayout(h.page)
		h.scroll.Refresh()
	}
	h.scroll.ScrollToTop()
}
