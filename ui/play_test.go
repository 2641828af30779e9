package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slidewise/ui/internal/views"
)

func (s session) bigBoard() views.GridState { return shown[*views.Grid](s)[0].State() }

func TestFollowAlongTakesAStraightRunAsOneStep(t *testing.T) {
	s := open(t)
	s.enter("x 2 3/1 5 6/4 7 8")
	s.tap("Solve my real puzzle")
	s.reads("Step 1 of 2", "Slide 4 up", "It pushes 1 along.", "4 moves, the fewest")
	if state := s.bigBoard(); !state.Pointing || state.Moved != 4 {
		t.Errorf("the board shows %+v", state)
	}
	s.press(fyne.KeySpace)
	s.expect(s.bigBoard().Board.String(), "1 2 3/4 5 6/0 7 8")
	s.press(fyne.KeyEscape)
	s.tap("Solve my real puzzle")
	s.reads("Step 2 of 2", "Slide 8 left")
	grid := shown[*views.Grid](s)[0]
	test.TapAt(grid, fyne.NewPos(grid.Size().Width/2, grid.Size().Height/2))
	s.reads("Solved!", "That was 4 moves in 2 steps.")
	s.press(fyne.KeyRight, fyne.KeyLeft)
	s.tap("Back")
	s.reads("Step 1 of 2")

	path := filepath.Join(t.TempDir(), "tiles.txt")
	s.tap("Print the list of tiles…")
	s.answer(path)
	if text, err := os.ReadFile(path); !strings.HasSuffix(string(text), "\n1. up     1 4\n2. left   7 8\n") {
		t.Errorf("%q, %v", text, err)
	}
	s.ws.ToggleAnswers()
	s.lacks("Slide 4 up")
}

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
	s.readsLike(`.*If this is a real puzzle, first check that it was copied rightly.*`)
}
