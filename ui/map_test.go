package ui

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestTheRacePlaysOnOneClock(t *testing.T) {
	s := open(t)
	s.enter("4 5 0/1 2 3")
	s.tap("Compare", "Race")
	s.reads("Expansion 0", "Speeding up")
	s.press(fyne.KeyRight, fyne.KeyRight)
	s.reads("Expansion 2", "No search has an answer yet.")
	s.tap("Next finish")
	s.readsLike(`^.* has finished\.$`)
	s.press(fyne.KeyEnd)
	s.readsLike(`^.* finished first, after \d+ expansions\.$`)
	s.tap("This board")
	s.lacks("Play")
	s.tap("Solution")
	s.reads("21 moves to go")
}

func TestHidingAnswersHidesTheMap(t *testing.T) {
	s := open(t)
	s.enter("4 5 0/1 2 3")
	s.tap("Search", "Map")
	s.readsLike(`^Each dot is one of the 360 boards.*$`)
	s.tap("Hide answers")
	s.readsLike(`^The map would give the solution away.*$`)
	s.lacks("360 boards")
}
