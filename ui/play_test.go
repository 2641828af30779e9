package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slidewise/solver"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/views"
)

func (s session) bigBoard() views.GridState { return shown[*views.Grid](s)[0].State() }

func TestASlowSearchOffersAutomaticsAnswerUnderItsOwnName(t *testing.T) {
	s := open(t)
	s.enter("2 3 4 5 10/1 7 8 9 15/6 12 13 14 20/11 17 18 19 24/16 21 22 23 x")
	s.ws.Choose(func(o *solver.Options) { o.Algorithm = solver.DFS })
	s.clock.tick(time.Now().Add(time.Second))
	for s.ws.AutomaticsAnswer() == nil {
		(<-s.posted)()
	}
	s.readsLike(`.*Meanwhile another method, Automatic, has found a shortest solution, of 16 moves\.`)
	if s.ws.Outcome().HasPath() {
		t.Fatal("the answer was taken unasked")
	}
	s.tap("Show Automatic’s answer")
	s.reads("16 moves", "shortest possible", panes.AlgorithmName(solver.Options{Algorithm: solver.Auto}), "Follow along")
	s.readsLike(`IDA\* with .*`)
}

func TestFollowAlongTakesAStraightRunAsOneStep(t *testing.T) {
	s := open(t)
	s.enter("x 2 3/1 5 6/4 7 8")
	s.tap("Solve", "Follow along")
	s.reads("Step 1 of 2", "Slide 4 up", "It pushes 1 along.", "4 moves, the fewest")
	if state := s.bigBoard(); !state.Pointing || state.Moved != 4 {
		t.Errorf("the board shows %+v", state)
	}
	s.press(fyne.KeySpace)
	s.expect(s.bigBoard().Board.String(), "1 2 3/4 5 6/0 7 8")
	s.press(fyne.KeyEscape)
	s.tap("Follow along")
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
	s.tap("Slide")
	s.expect(s.after("Fewest possible"), "2")
	s.press(fyne.KeyDown, fyne.KeyUp, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyDown)
	s.reads("Solved!", "You took 4 moves, which is 2 more than the fewest.")
	s.tap("Start over")
	s.press(fyne.KeyLeft, fyne.KeyLeft)
	s.reads("Perfect!", "You took 2 moves, the fewest possible.")
	s.tap("See a solution")
	s.reads("2 moves", "shortest possible")
}

func TestAGameHidesTheSolutionAndGoesOnAfterAShuffle(t *testing.T) {
	s := open(t)
	s.tap("Slide")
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
	s.tap("Slide")
	s.press(fyne.KeyDown)
	s.tap("Solve")
	s.reads("3 moves", "shortest possible")
	s.tap("Slide", "Leave (Esc)")
	s.ws.Editor.Undo()
	s.settle()
	s.expect(s.after("Your moves"), "1")
}

func TestAnUnsolvableBoardFirstSuggestsCheckingTheCopy(t *testing.T) {
	s := open(t)
	s.enter("1 2 3/4 5 6/8 7 x")
	s.readsLike(`If this is a real puzzle, first check that it was copied rightly.*They differ.*`)
}
