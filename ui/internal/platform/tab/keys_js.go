package tab

import (
	"strings"
	"syscall/js"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

var keyNames = map[string]fyne.KeyName{
	"ArrowLeft": fyne.KeyLeft, "ArrowRight": fyne.KeyRight, "ArrowUp": fyne.KeyUp, "ArrowDown": fyne.KeyDown,
	"PageUp": fyne.KeyPageUp, "PageDown": fyne.KeyPageDown, "Home": fyne.KeyHome, "End": fyne.KeyEnd,
	"Enter": fyne.KeyReturn, "Escape": fyne.KeyEscape, "Tab": fyne.KeyTab, " ": fyne.KeySpace,
	"Backspace": fyne.KeyBackspace, "Delete": fyne.KeyDelete, "F1": fyne.KeyF1, "F5": fyne.KeyF5,
	"Shift": desktop.KeyShiftLeft,
}

// keyDown stands in for Fyne's keyboard, which knows no Home, End or PageDown and no letter outside ASCII,
// and keeps every key from the browser. Like keyUp and paste, it reads the event at once, and returns what is to be done.
func (p *page) keyDown(event js.Value) func() {
	key := keyOf(event)
	if key.isBrowsers() {
		return func() {}
	}
	event.Call("preventDefault")
	return func() { p.press(key) }
}

func (p *page) keyUp(event js.Value) func() {
	key := keyOf(event)
	return func() {
		if focused, ok := p.Canvas().Focused().(desktop.Keyable); ok {
			focused.KeyUp(&fyne.KeyEvent{Name: key.name})
		}
	}
}

func (p *page) paste(event js.Value) func() {
	text := event.Get("clipboardData").Call("getData", "text").String()
	return func() {
		p.clipboard.pasted = &text
		p.shortcut(&fyne.ShortcutPaste{Clipboard: &p.clipboard})
		p.clipboard.pasted = nil
	}
}

type key struct {
	name             fyne.KeyName // "" if the app has no use for it
	char             rune         // 0 if it types nothing
	ctrl, alt, shift bool         // Cmd counts as Ctrl
}

func keyOf(event js.Value) key {
	text := event.Get("key").String()
	k := key{name: keyNames[text], alt: event.Get("altKey").Truthy(), shift: event.Get("shiftKey").Truthy()}
	k.ctrl = !k.alt && (event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy()) // Ctrl with Alt is AltGr
	if utf8.RuneCountInString(text) == 1 {
		k.char, _ = utf8.DecodeRuneInString(text)
	}
	// The code names a letter or a digit on any layout, even a Cyrillic or a French one.
	if code := event.Get("keyCode").Int(); code >= 'A' && code <= 'Z' || code >= '0' && code <= '9' {
		k.name = fyne.KeyName(rune(code))
	} else if k.char >= '0' && k.char <= '9' { // on the number pad
		k.name = fyne.KeyName(text)
	}
	return k
}

// isBrowsers leaves the browser its zoom, Ctrl+R, its history, its tabs and its tools. Ctrl+V comes back as a paste.
func (k key) isBrowsers() bool {
	switch {
	case k.ctrl && k.char != 0 && k.shift:
		return k.name != fyne.KeyZ && k.name != fyne.KeyH
	case k.ctrl && k.char != 0:
		return len(k.name) != 1 || !strings.Contains("ACDEHLOSXYZ12345", string(k.name))
	case k.ctrl:
		return k.name == "" || k.name == fyne.KeyPageUp || k.name == fyne.KeyPageDown || k.name == fyne.KeyF5
	case k.alt: // only what AltGr or Option types is the app's, and not Alt+D
		return k.char == 0 || strings.EqualFold(string(k.char), string(k.name))
	}
	return k.name == "" && k.char == 0
}

func (p *page) press(k key) {
	canvas, event := p.Canvas(), &fyne.KeyEvent{Name: k.name}
	if focused, ok := canvas.Focused().(desktop.Keyable); ok {
		focused.KeyDown(event)
	}
	tabbable, _ := canvas.Focused().(fyne.Tabbable)
	switch {
	case k.ctrl:
		p.shortcut(k.shortcut(&p.clipboard))
		return
	case k.name == "" || k.alt:
	case k.name == fyne.KeyTab && k.shift:
		canvas.FocusPrevious()
	case k.name == fyne.KeyTab && (tabbable == nil || !tabbable.AcceptsTab()):
		canvas.FocusNext()
	case canvas.Focused() != nil:
		canvas.Focused().TypedKey(event)
	default:
		canvas.OnTypedKey()(event)
	}
	if focused := canvas.Focused(); focused != nil && k.char != 0 {
		focused.TypedRune(k.char)
	}
}

func (k key) shortcut(clipboard fyne.Clipboard) fyne.Shortcut {
	standard := map[fyne.KeyName]fyne.Shortcut{
		fyne.KeyZ: &fyne.ShortcutUndo{}, fyne.KeyY: &fyne.ShortcutRedo{}, fyne.KeyA: &fyne.ShortcutSelectAll{},
		fyne.KeyC: &fyne.ShortcutCopy{Clipboard: clipboard}, fyne.KeyX: &fyne.ShortcutCut{Clipboard: clipboard},
	}[k.name]
	custom := &desktop.CustomShortcut{KeyName: k.name, Modifier: fyne.KeyModifierShortcutDefault}
	if k.shift {
		custom.Modifier |= fyne.KeyModifierShift
	} else if standard != nil {
		return standard
	}
	return custom
}

func (p *page) shortcut(shortcut fyne.Shortcut) {
	if focused, ok := p.Canvas().Focused().(fyne.Shortcutable); ok {
		focused.TypedShortcut(shortcut)
	} else if p.card == nil {
		p.Canvas().(fyne.Shortcutable).TypedShortcut(shortcut)
	}
}
