package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// BoardEntry is a text box for a board. It offers its text on Enter, on leaving, and on a paste.
type BoardEntry struct {
	widget.Entry
	// OnCommit takes a text, and reports whether it was a board.
	OnCommit func(text string) bool
	// OnRevert is called when Escape gives up what was typed.
	OnRevert func()

	lastText string // the text last shown or offered
}

// NewBoardEntry returns an empty box.
func NewBoardEntry() *BoardEntry {
	e := &BoardEntry{}
	e.ExtendBaseWidget(e)
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.PlaceHolder = "2 3 4 1 5 x 7 6 8"
	return e
}

// Settle replaces whatever was typed.
func (e *BoardEntry) Settle(text string) {
	e.lastText = text
	if text != e.Text {
		e.SetText(text)
	}
}

func (e *BoardEntry) commit(text string) {
	e.lastText = e.Text
	if e.OnCommit(text) {
		onCanvas(e, fyne.Canvas.Unfocus)
	}
}

// FocusLost offers what was typed, so that a click on Solve solves it.
func (e *BoardEntry) FocusLost() {
	e.Entry.FocusLost()
	if e.Text != e.lastText {
		e.lastText = e.Text
		e.OnCommit(e.Text)
	}
}

// TypedKey leaves the window's keys to it.
func (e *BoardEntry) TypedKey(key *fyne.KeyEvent) {
	switch {
	case key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter:
		e.commit(e.Text)
	case key.Name == fyne.KeyEscape:
		e.OnRevert()
		passKey(e, key)
	case isWindowKey(key):
		passKey(e, key)
	default:
		e.Entry.TypedKey(key)
	}
}

// TypedShortcut lets a pasted board replace the text. An Entry would insert it, and lose its line ends.
func (e *BoardEntry) TypedShortcut(shortcut fyne.Shortcut) {
	var text string
	if paste, ok := shortcut.(*fyne.ShortcutPaste); ok {
		text = paste.Clipboard.Content()
	}
	const shortestBoard = len("1 2 3 x")
	if len(text) < shortestBoard {
		e.Entry.TypedShortcut(shortcut)
		return
	}
	shown := strings.ToValidUTF8(text[:min(len(text), longestShown)], "")
	e.SetText(strings.Join(strings.FieldsFunc(shown, func(r rune) bool { return r == '\n' || r == '\r' }), " / "))
	e.commit(text)
}
