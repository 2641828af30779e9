package pane

import (
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/practice/quiz"
	"slidewise/ui/internal/widgets"
)

var arrows = []fyne.KeyName{fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown}

// initials has buttons under their first letters.
type initials map[fyne.KeyName]*widgets.Button

// mark gives the focus to a key's button, for Enter to press, and reports whether the key has one.
func (i initials) mark(key fyne.KeyName) bool {
	button, has := i[key]
	if has {
		focus(button, button)
	}
	return has
}

// focus gives the keys to a control, or to none, in the window of an object that has been in view.
func focus(beside fyne.CanvasObject, control fyne.Focusable) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(beside); c != nil {
		c.Focus(control)
	}
}

func newKeysNote(text string) *widgets.Label {
	return widgets.NewLabel(text, widgets.Style{Size: widgets.Footnote.Size, Role: palette.Muted, Align: fyne.TextAlignTrailing, Overflow: widgets.Shrink})
}

var quizKeys = [...]string{
	quiz.Reachable:    "Keys: Y or N, then Enter",
	quiz.Estimate:     "Keys: the number, then Enter",
	quiz.Overestimate: "Keys: Y or N, then Enter. Arrows enter the board, and Tab leaves it",
}

// typedKey answers the short questions as the desk's keys answer an exercise.
func (q *questions) typedKey(key fyne.KeyName) bool {
	if !q.inProgress() {
		return q.endKeys.mark(key)
	}
	kind, isDigit := q.asked[q.at].Kind, len(key) == 1 && fyne.Key0 <= key && key <= fyne.Key9
	switch {
	case q.answered && slices.Contains([]fyne.KeyName{fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace, fyne.KeyPageDown}, key):
		q.next.OnTapped()
	case q.answered:
		return false
	case key == fyne.KeyPageDown:
		q.show.OnTapped()
	case kind == quiz.Estimate && isDigit:
		focus(q.content, q.h) // in time for the digit itself
	case kind == quiz.Overestimate && (isDigit || slices.Contains(arrows, key)):
		q.grid.TakeKeys()
	default:
		return q.answerKeys[kind].mark(key)
	}
	return true
}
