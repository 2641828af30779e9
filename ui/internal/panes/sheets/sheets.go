// Package sheets has the cards that open over the window, one at a time.
package sheets

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// Sheets opens every sheet of one window.
type Sheets struct {
	// Folder is where the user last opened or saved a file.
	Folder string
	// OpenLesson takes a file that is opened or dropped, if its ending is a lesson's.
	OpenLesson func(path string)
	// OpenIfLink takes a text that is entered as a board, and reports whether it was a link.
	OpenIfLink func(text string) bool

	ws    *workspace.Workspace
	frame fyne.Window

	open     panes.Sheet
	widget   *widgets.Sheet // nil when none is open
	messages []panes.Sheet  // that wait for the open sheet to close
	opener   opener
	inputs   []string              // the files that this window has read, which no export may replace
	saving   *runner.Task[float64] // the last save that outlived its sheet
}

// New returns the sheets of a window, with none open.
func New(ws *workspace.Workspace, frame fyne.Window) *Sheets { return &Sheets{ws: ws, frame: frame} }

// Show opens a sheet, in place of any other.
func (s *Sheets) Show(next panes.Sheet) {
	waiting := s.messages
	s.messages = nil // they wait for the next sheet too
	s.Close()
	s.open, s.messages = next, waiting
	s.widget = widgets.ShowSheet(s.frame.Canvas(), next.Title, next.Size, next.Content, func() {
		s.open, s.widget = panes.Sheet{}, nil
		if next.Closed != nil {
			next.Closed()
		}
		s.showNextMessage()
	})
	s.Refresh()
	if next.Focus != nil {
		s.frame.Canvas().Focus(next.Focus)
	}
}

// IsOpen reports whether a sheet lies over the window.
func (s *Sheets) IsOpen() bool { return s.widget != nil }

// Close closes the open sheet, if there is one.
func (s *Sheets) Close() {
	if s.widget != nil {
		s.widget.Hide()
	}
}

// Refresh draws the open sheet anew.
func (s *Sheets) Refresh() {
	if s.open.Refresh != nil {
		s.open.Refresh()
	}
	s.Fit()
}

// Fail tells of something that went wrong. It waits for any open sheet to close, so as not to end that sheet's work.
func (s *Sheets) Fail(title string, err error) {
	text, ok := widgets.NewLabel(words.Sentence(err.Error()), widgets.Paragraph), widgets.PrimaryButton("OK", s.Close)
	content := widgets.Column(12, text, widgets.Row(0, widgets.Grow(1), widgets.Sized(100, 0, ok)))
	s.messages = append(s.messages, panes.Sheet{Title: title, Size: fyne.NewSize(600, 0), Focus: ok, Content: content})
	s.showNextMessage()
}

func (s *Sheets) showNextMessage() {
	if s.widget == nil && len(s.messages) > 0 {
		next := s.messages[0]
		s.messages = s.messages[1:]
		s.Show(next)
	}
}

// Fit lays the open sheet out anew.
func (s *Sheets) Fit() {
	if s.widget != nil {
		s.widget.Fit()
	}
}

// Focus gives a control of the open sheet the keys.
func (s *Sheets) Focus(control fyne.Focusable) { s.frame.Canvas().Focus(control) }

// LeaveFor opens another sheet, and comes back to the present one when that closes.
func (s *Sheets) LeaveFor(open func()) {
	present := s.open
	open()
	s.messages = append(s.messages, present)
}
