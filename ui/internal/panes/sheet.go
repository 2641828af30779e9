package panes

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

// Sheet describes a card that opens over the window. All from Focus on may be nil.
type Sheet struct {
	Title   string
	Size    fyne.Size // its width, and its least height
	Content fyne.CanvasObject
	Focus   fyne.Focusable // gets the keys first
	Refresh func()         // follows every change to the workspace
	Closed  func()         // ends its work
	// Dropped reports whether it takes files that were dropped, which are otherwise opened as boards.
	Dropped func(paths []string) bool
}

// Status is the line in which a sheet answers. It takes no room while empty.
type Status struct {
	*widgets.Label
	resized func()
}

// NewStatus returns an empty line, which calls resized when it may want more or less room.
func NewStatus(resized func()) Status {
	line := Status{widgets.NewLabel("", widgets.Paragraph), resized}
	line.Hide()
	return line
}

// Say shows a text in ink.
func (s Status) Say(text string) { s.SayIn(text, palette.Ink) }

// Fail shows an error.
func (s Status) Fail(err error) { s.SayIn("✗ "+words.Sentence(err.Error()), palette.Bad) }

// SayIn shows a text in a colour.
func (s Status) SayIn(text string, role palette.Role) {
	s.Set(text, role, false)
	widgets.SetVisible(text != "", s.Label)
	s.resized()
}

// Section is one of several parts of a sheet, of which the user sees one at a time. All from Focus on may be nil.
type Section struct {
	Name            string
	Content         fyne.CanvasObject
	Focus           fyne.Focusable
	Refresh, Closed func()
	Dropped         func(paths []string)
}

// SignOf returns the mark and the colour of a grade.
func SignOf(grade study.Grade) (string, palette.Role) {
	switch grade {
	case study.Correct:
		return "✓", palette.Good
	case study.Wrong:
		return "✗", palette.Bad
	}
	return "?", palette.Ink
}
