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
		&fyne.ShortcutUndo{}:                      w.ws.Editor.Undo,
		&fyne.ShortcutRedo{}:                      w.ws.Editor.Redo,
		control(fyne.KeyZ, fyne.KeyModifierShift): w.ws.Editor.Redo,
		control(fyne.KeyReturn, 0):                w.solveOrStop,
		control(fyne.KeyE, 0):                     w.editBoard,
		control(fyne.KeyL, 0):                     func() { w.board.Enter("") },
		control(fyne.KeyD, 0):                     w.lessons.Add,
		control(fyne.KeyR, 0):                     w.board.Shuffle,
		control(fyne.Key1, 0):                     func() { w.tabs.open(0) },
		control(fyne.Key2, 0):                     func() { w.tabs.open(1) },
		control(fyne.Key3, 0):                     func() { w.tabs.open(2) },
		control(fyne.Key4, 0):                     func() { w.tabs.open(3) },
		control(fyne.Key5, 0):                     func() { w.tabs.open(4) },
		control(fyne.KeyO, 0):                     w.sheets.Browse,
		control(fyne.KeyS, 0):                     w.savePuzzle,
		&fyne.ShortcutPaste{}:                     w.paste,
		&fyne.ShortcutCopy{}:                      w.copyBoard,
		control(fyne.KeyEnter, 0):                 w.solveOrStop,
		control(fyne.KeyH, fyne.KeyModifierShift): w.ws.ToggleAnswers,
		control(fyne.KeyH, 0):                     w.ws.ToggleAnswers, // which macOS keeps for hiding the app
	} {
		c.AddShortcut(shortcut, func(fyne.Shortcut) {
			if w.sheets.IsOpen() { // the user is at work in the sheet, and not on the board behind it
				return
			}
			widgets.Unfocus(c)
			widgets.ClosePopover(c)
			act()
		})
	}
}

// typedKey gets the keys that no focused widget has kept.
func (w *window) typedKey(key *fyne.KeyEvent) {
	c := w.frame.Canvas()
	if own := w.tabs.inView().Key; own != nil && !w.ws.ByHand() && !w.sheets.IsOpen() && c.Overlays().Top() == nil &&
		own(key.Name) {
		return
	}
	act, ok := map[fyne.KeyName]func(){
		fyne.KeyLeft:     func() { w.click(-1) },
		fyne.KeyPageUp:   func() { w.click(-1) },
		fyne.KeyRight:    func() { w.click(1) },
		fyne.KeyPageDown: func() { w.click(1) },
		fyne.KeyHome:     func() { w.ws.Player.Seek(0) },
		fyne.KeyEnd:      w.ws.Player.SeekEnd,
		fyne.KeySpace:    w.ws.Player.TogglePlay,
		fyne.KeyUp:       func() { w.ws.Player.Jump(-1) },
		fyne.KeyDown:     func() { w.ws.Player.Jump(1) },
		fyne.KeyReturn:   w.solveIfUnsolved,
		fyne.KeyEnter:    w.solveIfUnsolved,
		fyne.KeyR:        w.returnToLesson,
		fyne.KeyS:        w.lessons.ShowScenes,
		fyne.KeyF5:       w.look.togglePresenting,
	}[key.Name]
	switch {
	case key.Name == fyne.KeyF1:
		w.help.Open()
	case c.Overlays().Top() == nil && w.play.TypedKey(key.Name):
	case ok && w.sheets.IsOpen(): // playback keys never close a sheet
	case ok:
		widgets.ClosePopover(c)
		act()
	case key.Name != fyne.KeyEscape || widgets.ClosePopover(c) || w.sheets.StopFileWork():
	case c.Focused() != nil:
		widgets.Unfocus(c)
	case w.ws.View() == workspace.OfGoal:
		w.ws.Show(workspace.OfStart)
	case w.look.presenting:
		w.look.togglePresenting()
	}
}

func (w *window) solveOrStop() {
	if w.ws.Searching() {
		w.ws.Stop()
	} else {
		w.ws.Solve()
	}
}

func (w *window) solveIfUnsolved() {
	switch {
	case w.ws.View() == workspace.OfGoal:
		w.ws.Show(workspace.OfStart)
	case !w.ws.Searching() && w.ws.OutcomeEvenIfHidden() == nil && !w.ws.AutomaticIsWorking() && w.ws.Answer() == nil:
		w.ws.Solve()
	}
}

// click takes the lesson on, or else the playback.
func (w *window) click(by int) {
	if w.lessons.OnPath() {
		w.lessons.Click(by)
	} else {
		w.ws.Player.Step(by)
	}
}

func (w *window) returnToLesson() {
	if w.ws.OnStage() {
		w.lessons.Return()
	}
}

func (w *window) editBoard() {
	if w.small.inView() {
		w.small.setEnlarged(true)
	}
	if !w.ws.OnStage() && w.showsBoard() {
		w.board.FocusGrid()
	}
}
