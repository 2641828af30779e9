package widgets

import "fyne.io/fyne/v2"

// Fyne tells a widget that it has lost the focus both when the user leaves it and when they switch to another window.
// Only afterwards can the two be told apart: behind another window, the widget is still its canvas's focused one.

// leaving is the widget that last lost the focus while it held typing. There is one keyboard, so there is one of these.
var leaving struct {
	widget fyne.Focusable
	canvas fyne.Canvas
	commit func()
}

// CommitIfLeft is for FocusLost. It calls commit once it is clear that the user has left the widget, and not the window.
func CommitIfLeft(widget interface {
	fyne.Focusable
	fyne.CanvasObject
}, commit func()) {
	OnCanvas(widget, func(c fyne.Canvas) {
		leaving.widget, leaving.canvas, leaving.commit = widget, c, commit
		fyne.Do(FinishLeaving)
	})
}

// FinishLeaving also comes before a button acts, since a quick click can be over before fyne.Do has its turn.
func FinishLeaving() {
	if commit := leaving.commit; commit != nil && leaving.canvas.Focused() != leaving.widget {
		leaving.commit = nil
		commit()
	}
}

// Unfocus hands the keys back to the window, and takes in at once a board that was being typed.
func Unfocus(c fyne.Canvas) {
	c.Unfocus()
	FinishLeaving()
}
