package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slidewise/model"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/views"
)

// The two racks of "Enter a board".
const boardRack, unusedRack = 0, 1

// tapTiles clicks on tiles in one rack.
func (s session) tapTiles(rack int, tiles ...string) {
	s.t.Helper()
next:
	for _, tile := range tiles {
		inRack := false
		for _, object := range s.inView() {
			inRack = inRack || object.CanvasObject == shown[*views.Rack](s)[rack]
			if inRack && textOf(object) == tile {
				test.TapCanvas(s.frame.Canvas(), object.centre())
				continue next
			}
		}
		s.t.Fatalf("no tile %s in %q", tile, s.texts())
	}
}

func (s session) hasPuzzle(start, goal string) {
	s.t.Helper()
	s.expect(s.ws.Puzzle().Start.String()+" to "+s.ws.Puzzle().Goal.String(), start+" to "+goal)
}

const inOrder, spiral, nilsson = "1 2 3/4 5 6/7 8 0", "1 2 3/8 0 4/7 6 5", "Nilsson’s textbook example (5 moves)"

func TestABoardIsEnteredByMouseAndJudgedOnlyWhenWhole(t *testing.T) {
	s := open(t)
	before := s.ws.Puzzle()
	s.tap("Enter a board")
	s.tapTiles(unusedRack, "2", "8", "3", "1", "4")
	s.tap("Take back")
	s.tapTiles(unusedRack, "6", "4", "7")
	s.lacks("reach")
	s.tapTiles(unusedRack, "blank")
	s.reads("✗ This board cannot reach the goal.", "Check the tiles, or choose the goal “1–8 in a spiral”.")
	s.tap("Goal: 1–8 in order", "1–8 in a spiral")
	s.reads("✓ This board can reach the goal.")
	s.tap("Solve it")
	s.hasPuzzle("2 8 3/1 6 4/7 0 5", spiral)
	s.ws.Editor.Undo()
	s.hasPuzzle(before.Start.String(), inOrder)
}

func TestARectangleAndAGoalOfOnesOwnAreAskedFor(t *testing.T) {
	s := open(t)
	s.control(fyne.KeyL)
	s.tap("Size: 3×3", "A rectangle…", "2", "Use 2×3", "Goal: 1–5 in order", "Enter another goal…")
	s.answer("54321")
	s.answer("5432x")
	s.hasPuzzle("5 4 3/2 0 1", "5 4 3/2 1 0")
}

func TestTypingOnTheBigBoardBeginsAtTheFirstCell(t *testing.T) {
	s := open(t)
	s.click("5")
	s.typeText("2")
	s.answer("83164705")
	s.hasPuzzle("2 8 3/1 6 4/7 0 5", inOrder)
}

func TestTextOfAnySizeIsTakenTypedOrPasted(t *testing.T) {
	s := open(t)
	for text, want := range map[string]string{
		"4 1 2/5 x 3":                           "4 1 2/5 0 3",
		"1 2 x 3":                               "1 2/0 3",
		"[[1, 2, 3], [4, 5, 6], [7, 0, 8]]":     "1 2 3/4 5 6/7 0 8",
		"4 1\r\n2 5\r\n0 3\r\n":                 "4 1/2 5/0 3",
		"1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15": "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15",
	} {
		s.enter("1 2 3/4 5 6/0 7 8")
		s.control(fyne.KeyL)
		s.pasteText(text)
		s.tap("Solve it")
		s.expect(s.ws.Puzzle().Start.String(), want)
		s.enter("1 2 3/4 5 6/0 7 8")
		s.enter(text)
		s.expect(s.ws.Puzzle().Start.String(), want)
	}
}

func TestASlipOrHalfABoardChangesNothing(t *testing.T) {
	s := open(t)
	before := s.ws.Puzzle().Start.String()
	s.enter("646")
	s.hasPuzzle(before, inOrder)
	s.tap("Take back")
	s.press(fyne.KeyReturn)
	s.reads("✗ The board is not whole yet.")
	s.typeText("4")
	s.reads("✗ Tile 4 is on the board already.")
	s.press(fyne.KeyEscape)
	s.hasPuzzle(before, inOrder)
}

func TestABoardIsCorrectedBySwapping(t *testing.T) {
	s := open(t)
	before := s.ws.Puzzle()
	var got model.Puzzle
	s.sheets.EnterBoard(panes.BoardRequest{Action: "Go on", Board: before.Start, Done: func(p model.Puzzle) { got = p }})
	s.lacks("Size")
	s.tapTiles(boardRack, "8", "blank")
	s.tap("Go on")
	s.expect(got.Start.String(), "2 3 4/1 5 8/7 6 0")
	s.hasPuzzle(before.Start.String(), got.Goal.String())
}

func TestAnExamplesGoalGoesWithTheExample(t *testing.T) {
	s := open(t)
	for name, next := range map[string]func(){
		"typed":    func() { s.enter("1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15") },
		"pasted":   func() { s.pasteText("1 2 3 4 5 6 7 0 8") },
		"shuffled": s.board.Shuffle,
		"resized":  func() { s.ws.Editor.Resize(model.Size{Rows: 2, Cols: 3}) },
		"undone":   func() { s.board.Shuffle(); s.ws.Editor.Undo(); s.board.Shuffle() },
	} {
		s.tap("Examples", nilsson)
		next()
		s.settle()
		if goal := s.ws.Puzzle().Goal; goal != model.BlankLast.Board(goal.Size()) {
			t.Errorf("a %s board has the goal %v", name, goal)
		}
	}
	s.tap("Examples", nilsson, "Goal: 1–8 in a spiral", "1–8 in a spiral") // which makes it the user's own
	s.enter("1 2 3 8 4 0 7 6 5")
	s.hasPuzzle("1 2 3/8 4 0/7 6 5", spiral)
}
