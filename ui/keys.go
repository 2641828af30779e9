package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

func (w *window) bindKeys() {
	c := w.frame.Canvas()
	c.SetOnTypedKey(w.typedKey)
	control := func(key fyne.KeyName, also fyne.KeyModifier) fyne.Shortcut {
		return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | also}
	}
	for shortcut, act := range map[fyne.Shortcut]func(){
		&fyne.ShortcutUndo{}:                      w.ws.Undo,
		&fyne.ShortcutRedo{}:                      w.ws.Redo,
		control(fyne.KeyZ, fyne.KeyModifierShift): w.ws.Redo,
		control(fyne.KeyReturn, 0):                w.toolbar.solveOrStop,
		control(fyne.KeyE, 0):                     w.board.editByKeys,
		control(fyne.KeyL, 0):                     func() { w.board.start.takeKeys(c) },
		control(fyne.KeyR, 0):                     w.board.shuffle,
	} {
		c.AddShortcut(shortcut, func(fyne.Shortcut) {
			widgets.ClosePopover(c)
			act()
		})
	}
}

// typedKey gets the keys that no focused widget has kept.
func (w *window) typedKey(key *fyne.KeyEvent) {
	c := w.frame.Canvas()
	act, ok := map[fyne.KeyName]func(){
		fyne.KeyLeft:     func() { w.ws.Step(-1) },
		fyne.KeyPageUp:   func() { w.ws.Step(-1) },
		fyne.KeyRight:    func() { w.ws.Step(1) },
		fyne.KeyPageDown: func() { w.ws.Step(1) },
		fyne.KeyHome:     func() { w.ws.Seek(0) },
		fyne.KeyEnd:      w.ws.SeekEnd,
		fyne.KeySpace:    w.ws.TogglePlay,
	}[key.Name]
	switch {
	case ok:
		widgets.ClosePopover(c)
		act()
	case key.Name != fyne.KeyEscape || widgets.ClosePopover(c):
	case c.Focused() != nil:
		c.Unfocus()
	case w.ws.View() == workspace.OfGoal:
		w.ws.ShowStart()
	}
}
