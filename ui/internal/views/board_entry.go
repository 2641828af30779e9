package views

import (
	"strings"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/draw/typeface"
	"slidewise/ui/internal/widgets"
)

// BoardEntry is a text box for a board. It offers its text on Enter, on leaving, and on a paste.
type BoardEntry struct {
	widget.Entry
	// OnCommit takes a text, and reports whether it was a board.
	OnCommit func(text string) bool
	// OnRevert is called when Escape gives up what was typed.
	OnRevert func()

	cursor   widgets.WrappedCursor
	settled  string // the text last shown
	lastText string // the text last shown or offered
}

// NewBoardEntry returns an empty box.
func NewBoardEntry() *BoardEntry {
	e := &BoardEntry{}
	e.ExtendBaseWidget(e)
	e.MultiLine, e.Wrapping = true, fyne.TextWrapWord
	e.SetMinRowsVisible(1)
	return e
}

// MinSize makes room for a few lines of text, at the box's present width.
func (e *BoardEntry) MinSize() fyne.Size {
	const mostLines = 4
	size, textSize := e.Entry.MinSize(), fynetheme.TextSize()
	if width := e.Size().Width - 2*fynetheme.InnerPadding(); width > 0 {
		lines := typeface.Wrap(e.Text, float64(width), func(line string) float64 { return float64(widgets.Measure(line+" ", textSize, false).Width) })
		size.Height += float32(min(max(len(lines), 1), mostLines)-1) * (widgets.Measure("0", textSize, false).Height + fynetheme.LineSpacing())
	}
	return size
}

// AcceptsTab lets Tab move on to the next control.
func (e *BoardEntry) AcceptsTab() bool { return false }

// Settle replaces whatever was typed.
func (e *BoardEntry) Settle(text string) {
	e.settled, e.lastText = text, text
	if text != e.Text {
		e.SetText(text)
	}
}

// commit offers a text, and hands the keys back if it was taken. An empty box offers nothing.
func (e *BoardEntry) commit(text string) bool {
	e.lastText = e.Text
	if strings.TrimSpace(text) == "" {
		e.OnRevert()
	} else if !e.OnCommit(text) {
		return false
	}
	widgets.OnCanvas(e, widgets.Unfocus)
	return true
}

// keeps reports whether a shortcut has something to do in the box. Undo is the box's only while it holds typing.
func (e *BoardEntry) keeps(shortcut fyne.Shortcut) bool {
	switch shortcut.(type) {
	case *fyne.ShortcutUndo, *fyne.ShortcutRedo:
		return e.Text != e.settled
	case *fyne.ShortcutCopy:
		return e.SelectedText() != ""
	}
	return widgets.EditsText(shortcut)
}

// FocusLost offers what was typed, so that a click on Solve solves it.
func (e *BoardEntry) FocusLost() {
	e.Entry.FocusLost()
	widgets.CommitIfLeft(e, func() {
		if e.Text != e.lastText {
			e.lastText = e.Text
			e.OnCommit(e.Text)
		}
	})
}

// Offer commits any new typing, and reports false if that is refused.
func (e *BoardEntry) Offer() bool { return e.Text == e.lastText || e.commit(e.Text) }

// TypedRune adds a letter.
func (e *BoardEntry) TypedRune(letter rune) {
	e.cursor.Edit(&e.Entry, func() { e.Entry.TypedRune(letter) })
}

// TypedKey leaves the window's keys to it.
func (e *BoardEntry) TypedKey(key *fyne.KeyEvent) {
	switch {
	case widgets.IsEnter(key):
		if e.commit(e.Text) {
			widgets.PassKey(e, key) // to solve it
		}
	case key.Name == fyne.KeyEscape:
		e.OnRevert()
		widgets.PassKey(e, key)
	case widgets.IsWindowKey(key):
		widgets.PassKey(e, key)
	case key.Name == fyne.KeyBackspace:
		e.cursor.Edit(&e.Entry, func() { e.Entry.TypedKey(key) })
	default:
		e.Entry.TypedKey(key)
	}
}

// TypedShortcut passes on the window's shortcuts, and lets a pasted board replace the text. An Entry would insert it, and lose its line ends.
func (e *BoardEntry) TypedShortcut(shortcut fyne.Shortcut) {
	shortcut = widgets.Standard(shortcut)
	if !e.keeps(shortcut) {
		widgets.PassShortcut(e, shortcut)
		return
	}
	var text string
	if paste, ok := shortcut.(*fyne.ShortcutPaste); ok {
		text = paste.Clipboard.Content()
	}
	const shortestBoard = len("1 2 3 x")
	if len(text) < shortestBoard {
		e.Entry.TypedShortcut(shortcut)
		return
	}
	shown := strings.ToValidUTF8(text[:min(len(text), widgets.LongestShown)], "")
	e.SetText(strings.Join(strings.FieldsFunc(shown, func(r rune) bool { return r == '\n' || r == '\r' }), " / "))
	e.commit(text)
}
