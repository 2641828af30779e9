package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slidewise/solver"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/feature/lesson"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
)

func (s session) practise(code string) {
	s.control(fyne.Key5)
	shown[*widgets.Field](s)[0].SetText(code)
	s.tap("Open")
}

// spell gives answers by the keys alone, and goes on from each.
func (s session) spell(answers string) {
	for answer := range strings.FieldsSeq(answers) {
		s.press(fyne.KeyName(answer), fyne.KeyReturn, fyne.KeyReturn)
	}
}

func TestARoundIsExplainedMarkedAndBroughtBack(t *testing.T) {
	s := open(t)
	s.practise("a1 0000") // 1 x 2/4 5 3/7 8 6
	s.tap("B")
	s.reads("✗ B has f = 1 + 4 = 5, and D has 3. The lowest f goes first. Try again.")
	s.tap("D", "Continue", "Show the answer", "Continue")
	s.spell("F")
	s.reads("1 of 3 right first time", "Next: Solvable or not · Easy")
	s.tap("Copy the result")
	s.expect(s.clipboard.Content(), "Slidewise practice: A* with Misplaced tiles, code A1-0000: 1 of 3 right first time.")
	s.tap("Another")
	s.readsLike(".*Question 1 of .*code A1-.*")

	later := reopen(t, solver.DefaultMaxMemory)
	later.tap("Practice")
	later.reads("Next: A* · Easy", "To repeat")
}

func TestTwoWindowsAddToOnePath(t *testing.T) {
	first := open(t)
	second := reopen(t, solver.DefaultMaxMemory)
	first.practise("A1-0000")
	second.practise("Q1-0007")
	second.tap("All topics")
	second.practise("B1-8462")
	first.spell("D E F")
	second.spell("C F G")
	second.tap("All topics")
	second.expect(second.after("Weigh g and h together."), "Passed: Easy")
	second.expect(second.after("Take the nodes as a queue does."), "Passed: Easy")
}

func TestNumbersAreTypedStraightIn(t *testing.T) {
	s := open(t)
	s.practise("Q1-0007")
	s.spell("N")
	s.answer("9")
	s.reads("✗ You get 9 if you count the blank. It is not a tile, so leave it out. Try again.")
	s.answer("8")
	s.reads("✓ Each misplaced tile is marked, and adds 1, so h is 8.")

	s.tap("All topics")
	s.practise("H2-0000")
	s.answer("6")
	s.press(fyne.KeyReturn)
	s.answer("17") // the last answer was left selected, which must not swallow a digit
	s.readsLike("✓ .*= 17.")
}

func TestTheNextThreeNodesCanBeClicked(t *testing.T) {
	s := open(t)
	s.practise("X1-0000")
	picture := shown[*views.PickedFigure](s)[0]
	size := picture.Size()
	drawn := s.shown.Practice.Round().Picture()
	nodes := drawn.Figure(figure.Point{X: float64(size.Width), Y: float64(size.Height)}).Nodes
	for _, letter := range "BDH" {
		at := nodes[letter-'A'].Centre()
		test.TapAt(picture, fyne.NewPos(float32(at.X), float32(at.Y)))
	}
	s.tap("Check")
	s.readsLike("✓ It expands B .*")
}

func TestNothingElseGivesAnExercisesAnswersAway(t *testing.T) {
	s := open(t)
	s.tap("Search")
	s.press(fyne.KeyEnd)
	s.tap("Practice", "Search my own board", "A*")
	for _, tab := range []string{"Solution", "Search", "Compare", "Heuristic"} {
		s.tap(tab)
		s.press(fyne.KeyRight)
		s.reads("Back to the exercise")
		s.lacks("Play")
		s.lacks("xpan")
		s.expect(s.frame.Title(), s.shown.Practice.Round().Place()+" · Practice · "+appName)
		if s.ws.Board() != s.ws.Puzzle().Start || len(s.tabs.exports()) > 0 {
			t.Errorf("%s has the board %v, and %d exports", tab, s.ws.Board(), len(s.tabs.exports()))
		}
	}
	s.tap("End the exercise")
	s.reads("Play")
}

func TestABadCodeOrBoardIsNamed(t *testing.T) {
	s := open(t)
	s.enter("2 1/3 0")
	s.practise("A9-1")
	s.reads(`"A9-1" is not the code of an exercise, such as A2-0481.`)
	s.tap("Search my own board", "BFS")
	s.reads("This board cannot reach its goal, so there is no search to practise.")
}

func TestAClassPicksTheNodesOfASceneAndGetsNoScore(t *testing.T) {
	s := open(t)
	s.practise("A1-0000")
	s.control(fyne.KeyD)
	scene := s.shown.Scene()
	s.tap("View", "Lesson…", "Give the lesson")
	s.spell("D")
	s.expect(s.place(), "Scene 1 of 1, step 2")
	s.press(fyne.KeyRight, fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeyPageDown)
	s.reads("The search found a path of 3 moves, after 3 expansions.")
	s.lacks("right first time")

	pdf, err := lesson.SlidesItem(lesson.Lesson{Scenes: []lesson.Scene{scene}}).Encode(t.Context(), export.PDF)
	if pages := strings.Count(string(pdf), "/Type /Page\n"); err != nil || pages != 7 {
		t.Errorf("%d pages, %v", pages, err)
	}
}

func TestARoundThatIsLeftEarlyComesBackOnlyAfterAMiss(t *testing.T) {
	s := open(t)
	s.practise("A1-0000")
	s.tap("D", "All topics")
	s.lacks("To repeat")
	s.practise("A1-0000")
	s.tap("B", "All topics")
	s.expect(s.after("Weigh g and h together."), "To repeat")
}
