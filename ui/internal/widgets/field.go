package widgets

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// LongestShown is the most bytes that a box lays out. Fyne needs seconds and gigabytes for a few megabytes.
const LongestShown = 1000

// Field is a one-line text box that leaves Escape to the window. It shows a pasted line end as ¶.
// It keeps a long paste to one side, and shows only how much was pasted.
type Field struct {
	widget.Entry
	// OnArrow, unless nil, gets Up as -1 and Down as 1.
	OnArrow func(by int)

	isList        bool
	held, standIn string
	cursor        WrappedCursor
}

// NewField returns an empty box that calls submit on Enter.
func NewField(placeholder string, submit func()) *Field {
	f := &Field{}
	f.ExtendBaseWidget(f)
	f.Wrapping, f.PlaceHolder = fyne.TextWrap(fyne.TextTruncateClip), placeholder
	f.OnSubmitted = func(string) { submit() }
	return f
}

// SetLines makes room for the text to wrap over some lines. Enter and Tab still leave it one paragraph.
func (f *Field) SetLines(lines int) {
	f.MultiLine, f.Wrapping = true, fyne.TextWrapWord
	f.SetMinRowsVisible(lines)
}

// SetList makes the box show line ends as they are. Enter begins a new line, and submits too.
func (f *Field) SetList(lines int) {
	f.SetLines(lines)
	f.isList = true
}

// AcceptsTab lets Tab move on to the next control.
func (f *Field) AcceptsTab() bool { return false }

func (f *Field) holds() bool { return f.held != "" && f.Text == f.standIn }

// Value returns the whole text, even if Text is only its stand-in.
func (f *Field) Value() string {
	if f.holds() {
		return f.held
	}
	return strings.ReplaceAll(f.Text, "¶", "\n")
}

// Hold replaces the text with one of any length.
func (f *Field) Hold(text string) {
	defer f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd}) // which ends any selection
	if len(text) <= LongestShown {
		f.SetText(strings.NewReplacer("\r\n", "¶", "\n", "¶").Replace(strings.TrimRight(text, "\r\n")))
		return
	}
	amount := humanize.Comma(int64(utf8.RuneCountInString(text))) + " characters"
	if lines := strings.Count(strings.TrimSpace(text), "\n") + 1; lines > 1 {
		amount = humanize.Comma(int64(lines)) + " lines"
	}
	f.SetText("") // the new text may have the same stand-in as the old, and OnChanged must hear of it
	f.held, f.standIn = text, fmt.Sprintf("[%s pasted]", amount)
	f.SetText(f.standIn)
}

// dropHeld comes before an edit, since a stand-in cannot be edited.
func (f *Field) dropHeld() {
	if f.holds() {
		f.SetText("")
	}
	f.held = ""
}

// TypedKey is for Fyne.
func (f *Field) TypedKey(key *fyne.KeyEvent) {
	switch {
	case key.Name == fyne.KeyEscape || IsWindowKey(key):
		PassKey(f, key)
	case IsEnter(key):
		if f.isList && !f.holds() && f.Text != "" && f.SelectedText() == "" {
			f.Entry.TypedKey(key)
		}
		f.OnSubmitted(f.Text)
	case key.Name == fyne.KeyUp && f.OnArrow != nil:
		f.OnArrow(-1)
	case key.Name == fyne.KeyDown && f.OnArrow != nil:
		f.OnArrow(1)
	case key.Name == fyne.KeyBackspace || key.Name == fyne.KeyDelete:
		f.dropHeld()
		f.Entry.TypedKey(key)
	default:
		f.Entry.TypedKey(key)
	}
}

// TypedRune is for Fyne.
func (f *Field) TypedRune(r rune) {
	f.dropHeld()
	f.cursor.Edit(&f.Entry, func() { f.Entry.TypedRune(r) })
}

// TypedShortcut is for Fyne.
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	shortcut = Standard(shortcut)
	if !EditsText(shortcut) {
		PassShortcut(f, shortcut)
		return
	}
	if paste, ok := shortcut.(*fyne.ShortcutPaste); ok {
		text := paste.Clipboard.Content()
		if len(text) > LongestShown || !f.isList && strings.Contains(strings.TrimSpace(text), "\n") {
			f.Hold(text)
			return
		}
		f.dropHeld()
		shortcut = &fyne.ShortcutPaste{Clipboard: plainLineEnds{paste.Clipboard}}
	}
	f.Entry.TypedShortcut(shortcut)
}

// plainLineEnds is a clipboard without carriage returns, which Fyne would draw as characters.
type plainLineEnds struct{ fyne.Clipboard }

func (c plainLineEnds) Content() string {
	return strings.ReplaceAll(c.Clipboard.Content(), "\r\n", "\n")
}
