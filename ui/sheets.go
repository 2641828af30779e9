package ui

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

// sheet is a card that opens over the window.
type sheet struct {
	title   string
	size    fyne.Size // its width, and its least height
	content fyne.CanvasObject
	focus   fyne.Focusable // gets the keys first; may be nil
	refresh func()         // follows every change to the workspace; may be nil
	closed  func()         // ends its work; may be nil
}

// sheets shows one sheet at a time.
type sheets struct {
	canvas fyne.Canvas
	open   sheet
	widget *widgets.Sheet // nil when none is open
}

func (s *sheets) show(next sheet) {
	s.close()
	s.open = next
	s.widget = widgets.ShowSheet(s.canvas, next.title, next.size, next.content, func() {
		s.open, s.widget = sheet{}, nil
		if next.closed != nil {
			next.closed()
		}
	})
	s.refresh()
	if next.focus != nil {
		s.canvas.Focus(next.focus)
	}
}

func (s *sheets) close() {
	if s.widget != nil {
		s.widget.Hide()
	}
}

func (s *sheets) refresh() {
	if s.open.refresh != nil {
		s.open.refresh()
	}
	if s.widget != nil {
		s.widget.Fit()
	}
}

// status is the line in which a sheet answers. It takes no room while empty.
type status struct{ *widgets.Label }

func newStatus() status {
	s := status{widgets.NewLabel("", paragraph)}
	s.Hide()
	return s
}

func (s status) say(text string) { s.show(text, palette.Ink) }

func (s status) fail(err error) { s.show("✗ "+words.Sentence(err.Error()), palette.Bad) }

func (s status) show(text string, role palette.Role) {
	s.Set(text, role, false)
	widgets.SetVisible(text != "", s.Label)
}

// messageSheet tells of something that went wrong.
func messageSheet(title string, err error, sheets *sheets) sheet {
	text, ok := widgets.NewLabel(words.Sentence(err.Error()), paragraph), primaryButton("OK", sheets.close)
	return sheet{title: title, size: fyne.NewSize(600, 0), focus: ok, content: widgets.Column(12, text, widgets.Row(0, widgets.Grow(1), widgets.Sized(100, 0, ok)))}
}
