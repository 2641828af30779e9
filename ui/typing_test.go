package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"slidewise/ui/internal/widgets"
)

func TestKeysThatTheWindowHasNoUseForLeaveHalfABoardAlone(t *testing.T) {
	s := open(t)
	before := s.ws.Puzzle()
	s.control(fyne.KeyL)
	s.typeText("1 2 3 x")
	const option, altGr = fyne.KeyModifierAlt, fyne.KeyModifierAlt | fyne.KeyModifierControl
	for _, modifier := range []fyne.KeyModifier{option, altGr, altGr | fyne.KeyModifierShift, fyne.KeyModifierShortcutDefault} {
		s.shortcut(&desktop.CustomShortcut{KeyName: fyne.Key7, Modifier: modifier})
		if s.frame.Canvas().Focused() == nil || s.ws.Puzzle() != before {
			t.Fatalf("modifier %d took the focus or the text", modifier)
		}
	}
	s.answer(" 4 5 7 8 6")
	s.reads("3 moves")
}

func TestSwitchingWindowsKeepsHalfABoardForLater(t *testing.T) {
	for _, key := range []fyne.KeyName{fyne.KeyL, fyne.KeyE} {
		s := open(t)
		before := s.ws.Puzzle()
		s.control(key)
		s.typeText("1")
		s.typeText("230")
		typing := s.frame.Canvas().Focused()
		typing.FocusLost() // which is all that Fyne does
		if s.ws.Puzzle() != before {
			t.Errorf("after Ctrl+%s the board became %v", key, s.ws.Puzzle().Start)
		}
		typing.FocusGained()
		s.typeText("45786")
		s.frame.Canvas().Unfocus() // as the first half of a click does
		s.tap("Solve it")
		s.reads("3 moves")
	}
}

func TestShortcutsLeaveASheetAndTheBoardBehindItAlone(t *testing.T) {
	s := open(t)
	s.enter("4 1 2/5 x 3")
	s.shortcut(&fyne.ShortcutUndo{}) // so that there is an edit to redo
	before := s.ws.Puzzle()
	s.savePuzzle()
	s.typeText("mine")
	name := shown[*widgets.Field](s)[0]
	redo := &desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	s.shortcut(&fyne.ShortcutUndo{})
	if name.Text == "mine" {
		t.Fatal("nothing was undone")
	}
	s.shortcut(redo)
	for range 2 { // in the box, and then outside it
		s.shortcut(redo)
		for _, key := range []fyne.KeyName{fyne.KeyR, fyne.KeyReturn, fyne.KeyO, fyne.KeyL, fyne.Key2} {
			s.control(key)
		}
		s.reads("Save")
		if name.Text != "mine" || s.ws.Puzzle() != before {
			t.Fatalf("the name is %q, and the board %v", name.Text, s.ws.Puzzle().Start)
		}
		s.frame.Canvas().Unfocus()
	}
}
