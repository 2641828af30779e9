package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/feature/lesson"
	"slidewise/ui/internal/widgets"
)

func (s session) practise(code string) {
	s.control(fyne.Key5)
	shown[*widgets.Field](s)[0].SetText(code)
	s.tap("Open")
}

// spell gives answers by the keys alone.
func (s session) spell(answers string) {
	for answer := range strings.FieldsSeq(answers) {
		s.press(fyne.KeyName(answer), fyne.KeyReturn)
	}
}

func TestAnAStarExerciseIsExplainedMarkedAndCopied(t *testing.T) {
	s := open(t)
	s.practise("a1 0000") // 1 x 2/4 5 3/7 8 6
	s.tap("A", "5")
	s.reads("✗ You get 5 if you count the blank. It is not a tile, so leave it out. Try again.")
	s.tap("4", "Drop it")
	s.readsLike("✗ No node has this board yet.*")
	s.tap("Keep it")
	s.spell("4 K 2 K B")
	s.reads("✗ Node B has f = 1 + 4 = 5, and D has 3. The lowest f goes first. Try again.")
	s.spell("D 1 K E")
	s.tap("Show the answer")
	s.spell("K 2 K F")
	s.reads("12 of 16 right first time")
	s.tap("Copy the result")
	if got := s.clipboard.Content(); !strings.Contains(got, "A1-0000") || !strings.Contains(got, "Working out h: 4 of 6, 1 wrong, 1 shown") {
		t.Errorf("copied %q", got)
	}
}

func TestNothingElseGivesAnExercisesAnswersAway(t *testing.T) {
	s := open(t)
	s.tap("Search")
	s.press(fyne.KeyEnd)
	s.tap("Practice", "Use the board on the left")
	for _, tab := range []string{"Solution", "Search", "Compare", "Heuristic"} {
		s.tap(tab)
		s.press(fyne.KeyRight)
		s.reads("Back to the exercise")
		s.lacks("Play")
		s.lacks("xpan")
		s.expect(s.frame.Title(), "Practice · "+appName)
		if s.ws.Board() != s.ws.Puzzle().Start || len(s.tabs.exports()) > 0 {
			t.Errorf("%s has the board %v, and %d exports", tab, s.ws.Board(), len(s.tabs.exports()))
		}
	}
	s.tap("End the exercise")
	s.reads("Play")
}

func TestABadCodeOrBoardIsNamed(t *testing.T) {
	s := open(t)
	s.practise("A9-1")
	s.reads(`"A9-1" is not the code of an exercise, such as A2-0481.`)
	s.enter("2 1/3 0")
	s.tap("Use the board on the left")
	s.reads("This board cannot reach its goal, so there is no search to practise.")
}

func TestAClassPicksTheNodesOfAScene(t *testing.T) {
	s := open(t)
	s.practise("A1-0000")
	s.control(fyne.KeyD)
	scene := s.shown.Scene()
	s.tap("View", "Lesson…", "Give the lesson")
	s.press(fyne.KeyPageDown)
	s.spell("D")
	s.expect(s.place(), "Scene 1 of 1, step 2")
	s.press(fyne.KeyRight, fyne.KeyPageDown)
	s.reads("1 of 4 right first time")

	pdf, err := lesson.SlidesItem(lesson.Lesson{Scenes: []lesson.Scene{scene}}).Encode(t.Context(), export.PDF)
	if pages := strings.Count(string(pdf), "/Type /Page\n"); err != nil || pages != 5 {
		t.Errorf("%d pages, %v", pages, err)
	}
}
