package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
)

func TestShortQuestionsAreMarkedExplainedAndSummedUp(t *testing.T) {
	s := open(t)
	answer := func(text string) {
		field := shown[*widgets.Field](s)[0]
		field.SetText("")
		s.frame.Canvas().Focus(field)
		s.answer(text)
	}
	s.tap("Practice")
	answer("q1-0007")
	s.reads("Can this board reach the goal?")
	s.tap("Yes") // 4 3 2 5 1 has seven inversions
	s.readsLike("✗ Count the inversions.*")
	s.tap("No", "Next")

	answer("9")
	s.reads("✗ That is what you get if you count the blank. The blank is not a tile.")
	answer("8")
	s.press(fyne.KeyReturn)
	answer("7")
	s.tap("Next", "Show the answer", "Next")

	s.reads("Does h = 2 * misplaced ever overestimate?")
	grid := shown[*views.Grid](s)[0]
	grid.OnEdit(model.BlankLast.Board(model.Size{Rows: 3, Cols: 3}).Swap(7, 8))
	s.tap("Yes, on this board")
	s.reads("✓ On this board h = 2, but the goal is only 1 move away.")
	s.tap("Next", "No, never", "Next", "Copy")
	s.expect(s.clipboard.Content(), "Short questions Q1-0007: 3 of 6 right first time.\nWhether a board can reach the goal: 2 missed.\nWorking out h: 1 missed.")
}

func TestShortQuestionsAreAnsweredByKeys(t *testing.T) {
	s := open(t)
	s.tap("Practice")
	s.frame.Canvas().Focus(shown[*widgets.Field](s)[0])
	s.answer("Q1-0007")
	s.lacks("A* with Manhattan") // the window's method is not the questions'
	s.spell("Y")
	s.readsLike("✗ Count the inversions.*")
	s.spell("N")
	s.readsLike("✓ It cannot.*")
	s.press(fyne.KeyReturn, fyne.Key9)
	s.answer("9")
	s.answer("8")
	s.readsLike("✓ h = 8.*")
	for range 9 {
		s.press(fyne.KeyPageDown)
	}
	s.spell("C")
	s.reads("✓ Copied")
	s.spell("B")
	s.reads("A* with Manhattan")
}
