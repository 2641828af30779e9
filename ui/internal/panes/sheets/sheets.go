// Package sheets has the cards that open over the window, one at a time.
package sheets

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// sheet describes one card.
type sheet struct {
	title   string
	size    fyne.Size // its width, and its least height
	content fyne.CanvasObject
	focus   fyne.Focusable       // gets the keys first; may be nil
	refresh func()               // follows every change to the workspace; may be nil
	busy    func() bool          // reports whether closing would cancel work; may be nil
	closed  func()               // ends its work; may be nil
	dropped func(paths []string) // takes dropped files, which are otherwise opened as boards; may be nil
}

// Sheets opens every sheet of one window.
type Sheets struct {
	// Folder is where the user last opened or saved a file.
	Folder string
	// OpenLesson takes a file that is opened or dropped, if its ending is a lesson's.
	OpenLesson func(path string)

	ws    *workspace.Workspace
	frame fyne.Window

	open       sheet
	widget     *widgets.Sheet // nil when none is open
	messages   []sheet        // that wait for the open sheet to close
	opener     opener
	marker     marker
	kindOfWork int                    // the page of Check my work that was last chosen
	saving     *runner.Task[struct{}] // the last save that outlived its sheet
}

// New returns the sheets of a window, with none open.
func New(ws *workspace.Workspace, frame fyne.Window) *Sheets { return &Sheets{ws: ws, frame: frame} }

func (s *Sheets) show(next sheet) {
	waiting := s.messages
	s.messages = nil // they wait for the next sheet too
	s.close()
	s.open, s.messages = next, waiting
	s.widget = widgets.ShowSheet(s.frame.Canvas(), next.title, next.size, next.content, func() {
		s.open, s.widget = sheet{}, nil
		if next.closed != nil {
			next.closed()
		}
		s.showNextMessage()
	})
	s.Refresh()
	if next.focus != nil {
		s.frame.Canvas().Focus(next.focus)
	}
}

// Show opens a sheet whose content is a pane's own.
func (s *Sheets) Show(title string, width float32, content fyne.CanvasObject, refresh func()) {
	s.show(sheet{title: title, size: fyne.NewSize(width, 0), content: content, refresh: refresh})
}

// IsOpen reports whether a sheet lies over the window.
func (s *Sheets) IsOpen() bool { return s.widget != nil }

// IsBusy reports whether closing that sheet would cancel work.
func (s *Sheets) IsBusy() bool { return s.open.busy != nil && s.open.busy() }

// Close closes the open sheet, if there is one.
func (s *Sheets) Close() { s.close() }

func (s *Sheets) close() {
	if s.widget != nil {
		s.widget.Hide()
	}
}

// Refresh draws the open sheet anew.
func (s *Sheets) Refresh() {
	if s.open.refresh != nil {
		s.open.refresh()
	}
	if s.widget != nil {
		s.widget.Fit()
	}
}

// Fail tells of something that went wrong. It waits for any open sheet to close, so as not to end that sheet's work.
func (s *Sheets) Fail(title string, err error) {
	text, ok := widgets.NewLabel(words.Sentence(err.Error()), widgets.Paragraph), widgets.PrimaryButton("OK", s.close)
	content := widgets.Column(12, text, widgets.Row(0, widgets.Grow(1), widgets.Sized(100, 0, ok)))
	s.messages = append(s.messages, sheet{title: title, size: fyne.NewSize(600, 0), focus: ok, content: content})
	s.showNextMessage()
}

func (s *Sheets) showNextMessage() {
	if s.widget == nil && len(s.messages) > 0 {
		next := s.messages[0]
		s.messages = s.messages[1:]
		s.show(next)
	}
}

// status is the line in which a sheet answers. It takes no room while empty.
type status struct {
	*widgets.Label
	sheets *Sheets
}

func (s *Sheets) newStatus() status {
	line := status{widgets.NewLabel("", widgets.Paragraph), s}
	line.Hide()
	return line
}

func (s status) say(text string) { s.show(text, palette.Ink) }

func (s status) fail(err error) { s.show("✗ "+words.Sentence(err.Error()), palette.Bad) }

func (s status) show(text string, role palette.Role) {
	s.Set(text, role, false)
	widgets.SetVisible(text != "", s.Label)
	if s.sheets.widget != nil {
		s.sheets.widget.Fit()
	}
}
