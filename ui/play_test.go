package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/views"
)

func (s session) bigBoard() views.GridState { return shown[*views.Grid](s)[0].State() }

func TestAWinSetsTheMovesMadeAgainstTheFewest(t *testing.T) {
	s := open(t)
	s.enter("1 2 3/4 5 6/x 7 8")
	s.tap("Try it myself")
	s.expect(s.after("Fewest possible"), "2")
	s.press(fyne.KeyDown, fyne.KeyUp, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyDown)
	s.reads("Solved!", "You took 4 moves, which is 2 more than the fewest.")
	s.tap("Start over")
	s.press(fyne.KeyLeft, fyne.KeyLeft)
	s.reads("Perfect!", "You took 2 moves, the fewest possible.")
	s.tap("See a solution")
	s.reads("2 moves", "the fewest possible")
}

func TestAGameHidesTheSolutionAndGoesOnAfterAShuffle(t *testing.T) {
	s := open(t)
	s.tap("Try it myself")
	dealt := s.bigBoard().Board
	s.press(fyne.KeySpace, fyne.KeyEnd, fyne.KeyPageDown)
	s.lacks("Blank ")
	s.expect(s.bigBoard().Board.String(), dealt.String())
	s.tap("Shuffle")
	if state := s.bigBoard(); state.Mode != views.Sliding || state.Board == dealt {
		t.Errorf("after Shuffle: %+v", state)
	}
}

func TestSolveBeginsWhereThePlayerStands(t *testing.T) {
	s := open(t)
	s.enter("1 2 3/4 5 6/x 7 8")
	s.tap("Try it myself")
	s.press(fyne.KeyDown)
	s.tap("Solve from here")
	s.reads("3 moves", "the fewest possible")
	s.tap("Try it myself", "Leave (Esc)")
	s.ws.Editor.Undo()
	s.settle()
	s.expect(s.after("Your moves"), "1")
}

func TestAnUnsolvableBoardFirstSuggestsCheckingTheCopy(t *testing.T) {
	s := open(t)
	s.enter("1 2 3/4 5 6/8 7 x")
	s.readsLike(`.*If you copied it, check each tile and the goal.*`)
}
