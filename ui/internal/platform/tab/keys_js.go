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

// takeKeys stands in for Fyne's keyboard, which knows no Home, End or PageDown and no letter outside ASCII,
// keeps every key from the browser, and runs beside the window's goroutine and not on it.
func (p *page) takeKeys() {
	listen := func(kind string, hear func(event js.Value)) {
		const beforeFyne = true
		window.Call("addEventListener", kind, js.FuncOf(func(_ js.Value, args []js.Value) any {
			args[0].Call("stopPropagation")
			hear(args[0])
			return nil
		}), beforeFyne)
	}
	listen("keydown", func(event js.Value) {
		if key := keyOf(event); !key.isBrowsers() {
			event.Call("preventDefault")
			fyne.Do(func() { p.press(key) })
		}
	})
	listen("keyup", func(event js.Value) {
		key := keyOf(event)
		fyne.Do(func() {
			if focused, ok := p.Canvas().Focused().(desktop.Keyable); ok {
				focused.KeyUp(&fyne.KeyEvent{Name: key.name})
			}
		})
	})
	listen("paste", func(event js.Value) {
		text := event.Get("clipboardData").Call("getData", "text").String()
		fyne.Do(func() {
			p.clipboard.pasted = &text
			p.shortcut(&fyne.ShortcutPaste{Clipboard: &p.clipboard})
			p.clipboard.pasted = nil
		})
	})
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
	if code := event.Get("keyCode"); code.Truthy() && (code.Int() >= 'A' && code.Int() <= 'Z' || code.Int() >= '0' && code.Int() <= '9') {
		k.name = fyne.KeyName(rune(code.Int()))
	} else if k.char >= '0' && k.char <= '9' { // on the number pad
		k.name = fyne.KeyName(text)
	}
	return k
}

// isBrowsers leaves the browser its zoom, its history, its tabs and its tools. Ctrl+V comes back as a paste.
func (k key) isBrowsers() bool {
	switch {
	case k.ctrl && k.char != 0 && k.shift:
		return k.name != fyne.KeyZ && k.name != fyne.KeyH
	case k.ctrl && k.char != 0:
		return len(k.name) != 1 || !strings.Contains("ACDEHLORSXYZ12345", string(k.name))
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
