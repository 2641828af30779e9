package ui

import (
	"runtime"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/trace/tracetest"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
)

// tooLongForDFS is only 16 moves from the goal.
const tooLongForDFS = "2 3 4 5 10/1 7 8 9 15/6 12 13 14 20/11 17 18 19 24/16 21 22 23 x"

func TestTheFirstScreenHasFewControlsAndOnePrimary(t *testing.T) {
	s := open(t)
	c, stops := s.frame.Canvas(), []fyne.Focusable{}
	for c.FocusNext(); !slices.Contains(stops, c.Focused()); c.FocusNext() {
		stops = append(stops, c.Focused())
	}
	if len(stops) > 24 || stops[0] != fyne.Focusable(s.playback.play) {
		t.Errorf("there are %d Tab stops, and the first is %T", len(stops), stops[0])
	}
	notPrimary := func(b *widgets.Button) bool { return b.Face().Kind != widgets.Primary }
	if primary := slices.DeleteFunc(shown[*widgets.Button](s), notPrimary); len(primary) != 1 {
		t.Errorf("%d buttons are primary", len(primary))
	}
}

func TestAnEditSolvesBothCardsAgain(t *testing.T) {
	s := open(t)
	s.reads("621", "1,087 generated · 19 moves", "312", "526 generated · 19 moves")
	s.ws.Editor.SetStart(s.ws.Answer().Path[7])
	s.settle()
	s.reads("12 moves", "the fewest possible")
	s.lacks("19 moves")
	s.readsLike(`A\* expands \d+% fewer boards than Bidirectional BFS\.`)
}

func TestAnotherMethodGetsAThirdCardUntilItIsRemoved(t *testing.T) {
	s := open(t)
	s.tap("More", "Misplaced tiles")
	third := s.expanded()
	s.tap("Bidirectional BFS")
	s.reads("621", "312", third, "A* with Misplaced tiles")
	s.tap("A* with Misplaced tiles", "×")
	s.lacks("Misplaced")
	s.expect(s.expanded(), "312")
}

func TestAClickOnTheStripGoesToThatMove(t *testing.T) {
	s := open(t)
	strip := shown[*views.TappedFigure](s)[0]
	for _, text := range strip.Figure().Texts {
		if text.Text == "5" && text.Size == 14 { // the number under a board
			test.TapAt(strip, fyne.NewPos(float32(text.At.X), 10))
			break
		}
	}
	s.reads("Move 5 of 19", "Tile 4 slides down")
}

func TestAutomaticAnswersWhereTheChosenSearchIsTooLong(t *testing.T) {
	s := open(t)
	s.choose(solver.DFS)
	s.enter(tooLongForDFS)
	s.reads("16 moves", "the fewest possible", "Found by Automatic, a faster method for hard boards.", "200k+")
	s.press(fyne.KeyRight)
	s.reads("Move 1 of 16")

	s.click("Search")
	s.click(panes.RunAnyway)
	s.click("Solution")
	stop := s.placeOf("Stop")
	s.tap("Stop")
	s.reads("16 moves", "Run it again")
	s.readsLike(`DFS was stopped after expanding .*`)
	for _, object := range s.inView() {
		if _, isButton := object.CanvasObject.(*widgets.Button); isButton && object.covers(stop) {
			t.Errorf("%v has taken the place of Stop", textsOf(object.CanvasObject))
		}
	}
}

func (s session) placeOf(text string) fyne.Position {
	s.t.Helper()
	s.reads(text)
	all := s.inView()
	return all[slices.IndexFunc(all, func(p placed) bool { return textOf(p) == text })].centre()
}

func (p placed) covers(at fyne.Position) bool {
	at = at.Subtract(p.corner)
	return at.X >= 0 && at.Y >= 0 && at.X < p.Size().Width && at.Y < p.Size().Height
}

// BenchmarkEdit times an edit to the hardest 3×3 board until both cards and the strip are painted.
// OpenGL's own drawing is not in it.
func BenchmarkEdit(b *testing.B) {
	s := open(b)
	hardest := []model.Board{
		tracetest.Puzzle(b, tracetest.Hardest).Start, tracetest.Puzzle(b, [2]string{"8 6 7/2 5 4/3 0 1", "last"}).Start,
	}
	painted := []fyne.Widget{shown[*views.TappedFigure](s)[0]}
	for _, bars := range shown[*views.FigureView](s) {
		painted = append(painted, bars)
	}
	for i := 0; b.Loop(); i++ {
		s.ws.Editor.SetStart(hardest[i%2])
		s.settle()
		for _, view := range painted {
			paint(view)
		}
	}
}

func TestTheSentenceAboveThreeCardsSaysWhichItMeans(t *testing.T) {
	s := open(t)
	s.choose(solver.Auto)
	s.reads("For this board, Automatic chose A* with Manhattan.")
	s.enter("1 2 3/4 5 6/7 0 8")
	s.choose(solver.Greedy)
	s.reads("Greedy and A* expand the same number of boards.")
}

func TestTheBoardStaysStillWhenASwapMakesItUnsolvable(t *testing.T) {
	s := open(t)
	grid := shown[*views.Grid](s)[0]
	before := grid.Size()
	s.ws.Editor.SetStart(s.ws.Puzzle().Start.Swap(0, 1))
	s.settle()
	s.reads("No solution")
	if grid.Size() != before {
		t.Errorf("the board's room was %v, and is %v", before, grid.Size())
	}
}

func TestARunningSearchGivesNoBoundBesideTheAnswer(t *testing.T) {
	s := open(t)
	s.choose(solver.BFS)
	s.enter(tooLongForDFS)
	s.click("Search")
	s.click(panes.RunAnyway)
	for s.ws.Searching() && s.ws.Progress().LowerBound < 2 {
		runtime.Gosched()
	}
	s.click("Solution")
	s.reads("16 moves")
	s.readsLike("Searching for .*")
	s.lacks("at least")
	s.tap("Stop")
}

func TestANewGoalSolvesTheOtherCardAgain(t *testing.T) {
	s := open(t)
	s.ws.Editor.SetGoal(s.ws.Answer().Path[7])
	s.settle()
	s.reads("7 moves")
	s.lacks("19 moves")
}
