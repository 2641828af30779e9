package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/widgets"
)

func (s session) pasteText(text string) {
	s.clipboard.SetContent(text)
	if box, ok := s.frame.Canvas().Focused().(fyne.Shortcutable); ok {
		box.TypedShortcut(&fyne.ShortcutPaste{Clipboard: s.clipboard})
	} else {
		s.paste()
	}
	s.settle()
}

func TestTwoBoardsAreAskedAbout(t *testing.T) {
	const two = "2 8 3\n1 6 4\n7 0 5\n\n1 2 3\n8 0 4\n7 6 5\n"
	s := open(t)
	s.pasteText(two)
	s.reads("Two boards in the pasted text", "This start can reach this goal.")
	s.tap("Start and goal")
	s.reads("5 moves", "Goal: 1–8 in a spiral")

	s.pasteText(two)
	s.tap("Swap", "Start and goal")
	s.expect(s.ws.Puzzle().Goal.String(), "2 8 3/1 6 4/7 0 5")

	s.tap("Goal: your own", "1–8 in order")
	s.pasteText(two)
	s.tap("Two starts")
	s.reads("2 boards in the pasted text", "3×3, unsolvable for “1–8 in order”")
}

func TestALooselyLabelledGoalIsConfirmedAndAPlainOneIsNot(t *testing.T) {
	s := open(t)
	s.pasteText("initial = [2,8,3,1,6,4,7,0,5]\nfinal = [1,2,3,8,0,4,7,6,5]")
	s.readsLike("They look like a start and its goal, because of “final.*”. Is that right\\?")
	s.press(fyne.KeyReturn)
	s.reads("5 moves")
	s.pasteText("Start: 1 2 3 x\nGoal: 1 2 x 3")
	s.reads("1 move")
}

func TestAListKeepsItsLabels(t *testing.T) {
	s := open(t)
	s.pasteText("Easy: 1 2 3 4 5 6 7 x 8\nMedium: 2 3 4 1 5 x 7 6 8\nHard: 6 4 7 8 5 x 3 2 1\n")
	s.tap("Hard")
	s.reads("31 moves")
}

func TestWhileTheGoalIsEditedTextSetsTheGoal(t *testing.T) {
	s := open(t)
	start := s.ws.Puzzle().Start
	s.tap("Goal: 1–8 in order", "Edit the goal…")
	for _, c := range []struct {
		give       func(string)
		text, want string
	}{
		{s.pasteText, "0 1 2\n3 4 5\n6 7 8", "0 1 2/3 4 5/6 7 8"},
		{s.pasteText, "Goal state:\n8 7 6\n5 4 3\n2 1 0", "8 7 6/5 4 3/2 1 0"},
		{s.pasteText, "spiral", "1 2 3/8 0 4/7 6 5"},
		{s.enter, "1 2/3 x", "1 2 3/8 0 4/7 6 5"},
	} {
		c.give(c.text)
		if got := s.ws.Puzzle(); got.Start != start || got.Goal.String() != c.want {
			t.Errorf("%q gave %v", c.text, got)
		}
	}
	s.reads("✗ This board is 2×2, and it must be 3×3.")
}

func TestAFieldTakesALongPasteWithoutLayingItOut(t *testing.T) {
	s := open(t)
	s.tap("File", "Check my work…", "My moves")
	s.pasteText(strings.Repeat("lr", 5000))
	field := shown[*widgets.Field](s)[0]
	s.expect(field.Text, "[10,000 characters pasted]")
	s.press(fyne.KeyReturn)
	s.readsLike(".*10,000.*")
	s.answer("l")
	s.expect(field.Value(), "l")
}
