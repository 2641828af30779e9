package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// IsEnter reports whether a key is either of the two Enter keys.
func IsEnter(key *fyne.KeyEvent) bool { return key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter }

// IsWindowKey reports whether a key is the window's even during editing: a clicker's keys, and Help.
func IsWindowKey(key *fyne.KeyEvent) bool {
	return key.Name == fyne.KeyPageUp || key.Name == fyne.KeyPageDown || key.Name == fyne.KeyF1 || key.Name == fyne.KeyF5
}

// Unfocus hands the keys back to the window.
func Unfocus(c fyne.Canvas) { c.Unfocus() }

// PassKey hands the window a key that the focused widget has no use for.
func PassKey(from fyne.CanvasObject, key *fyne.KeyEvent) {
	OnCanvas(from, func(c fyne.Canvas) {
		if handle := c.OnTypedKey(); handle != nil {
			handle(key)
		}
	})
}

var textKeys = []fyne.KeyName{fyne.KeyLeft, fyne.KeyRight, fyne.KeyHome, fyne.KeyEnd, fyne.KeyBackspace, fyne.KeyDelete}

// Standard gives Redo for Ctrl+Shift+Z, which Fyne does not know by that name.
func Standard(shortcut fyne.Shortcut) fyne.Shortcut {
	custom, isCustom := shortcut.(*desktop.CustomShortcut)
	if isCustom && custom.KeyName == fyne.KeyZ && custom.Modifier == fyne.KeyModifierShortcutDefault|fyne.KeyModifierShift {
		return &fyne.ShortcutRedo{}
	}
	return shortcut
}

// EditsText reports whether a shortcut is one that a text box uses.
func EditsText(shortcut fyne.Shortcut) bool {
	custom, isCustom := shortcut.(*desktop.CustomShortcut)
	return !isCustom || slices.Contains(textKeys, custom.KeyName)
}

// PassShortcut hands the window a shortcut, which Fyne gives to a focused text box alone.
// The box must change nothing first: the window may have no use for it, as for a letter typed with AltGr or Option.
func PassShortcut(from fyne.CanvasObject, shortcut fyne.Shortcut) {
	OnCanvas(from, func(c fyne.Canvas) {
		if window, ok := c.(fyne.Shortcutable); ok {
			window.TypedShortcut(shortcut)
		}
	})
}

// rowCursor is the row that the keys are on, in a list or a table.
type rowCursor struct {
	focused bool
	row     int
}

// move follows a key that moves the cursor, and reports whether it was one.
func (c *rowCursor) move(key *fyne.KeyEvent, rows int) bool {
	switch key.Name {
	case fyne.KeyUp:
		c.row--
	case fyne.KeyDown:
		c.row++
	case fyne.KeyHome:
		c.row = 0
	case fyne.KeyEnd:
		c.row = rows - 1
	default:
		return false
	}
	c.row = max(0, min(c.row, rows-1))
	return true
}

// opens reports whether a key opens the row under the cursor.
func (c *rowCursor) opens(key *fyne.KeyEvent, rows int) bool {
	return (IsEnter(key) || key.Name == fyne.KeySpace) && c.row < rows
}
