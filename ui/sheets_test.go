package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"slidewise/solver"
)

func TestEscapeLeavesNothingOverTheWindow(t *testing.T) {
	s := open(t)
	for _, opener := range []string{"Why?", "More", "File"} {
		s.tap(opener)
		opened := s.frame.Canvas().Overlays().Top()
		s.press(fyne.KeyEscape)
		if left := s.frame.Canvas().Overlays().Top(); opened == nil || left != nil {
			t.Errorf("%s: opened %v, and left %v", opener, opened, left)
		}
	}
}

func TestAMatchIsAppliedWithOneClickAndShowsBesideTheCounts(t *testing.T) {
	s := open(t)
	s.tap("File", "Check my work…", "My counts")
	s.answer("433")
	s.tap("Apply")
	s.reads("duplicates: parent only (tree search)")
	s.expect(s.expanded(), "433")
	s.openRules()
	s.tap("Back to the defaults", "Close")
	s.expect(s.expanded(), "312")
}

func TestCheckedMovesReplay(t *testing.T) {
	s := open(t)
	s.tap("File", "Check my work…", "My moves")
	s.answer("D L U U U")
	s.reads("✗ Wrong")
	s.readsLike("Move 5 is illegal.*")
	s.tap("Replay these moves")
	s.press(fyne.KeyEnd)
	s.reads("Move 4 of 4", "Tile 3 slides down. No shortest path makes this move. The next move would take the blank off the board.")
	s.tap("Search")
	s.reads("Expansion 0 of 312")
}

func TestShuffleToADepth(t *testing.T) {
	s := open(t)
	s.sheets.ShuffleToDepth()
	s.answer("40")
	s.readsLike("✗ .*the farthest are 31.*")
	s.sheets.ShuffleToDepth()
	s.answer("13")
	s.press(fyne.KeyEnd)
	s.reads("Move 13 of 13")
}

func TestAVeryLongAnswerSaysByHowMuchAndItsListKeepsUp(t *testing.T) {
	s := open(t)
	s.choose(solver.DFS)
	s.readsLike(`[\d,]+ more than the shortest, 19`)
	s.ws.Player.Seek(40_000)
	s.tap("Details")
	s.reads("40,000")
}
