package lesson

import (
	"slices"
	"strings"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/draw/drawtest"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/trace/tracetest"
	"slidewise/ui/internal/workspace"
)

func TestALessonHasASlideForEachClick(t *testing.T) {
	puzzle, aStar := tracetest.Puzzle(t, tracetest.Nilsson), study.Method{Algorithm: solver.AStar}
	item := SlidesItem(Lesson{Scenes: []Scene{
		{Title: "Moves", Note: "Watch the 8.", View: "solution", Puzzle: puzzle, Method: aStar,
			Steps: Steps{From: 2, To: 3}},
		{Title: "Tree", View: "tree", Puzzle: puzzle, Method: aStar, Steps: Steps{From: 1, To: 1}},
		{Title: "Costs", View: "comparison", Puzzle: puzzle, Compared: []study.Method{aStar}},
		{Title: "Guess", View: "heuristic", Puzzle: puzzle, Method: aStar},
	}})
	path := tracetest.NilssonsPath
	slides := []struct {
		texts, boards []string
	}{
		{[]string{"Scene 1 of 4 Moves Watch the 8.", "Move 2 of 5"}, []string{path[2], path[5]}},
		{[]string{"Scene 1 of 4 Moves", "Move 3 of 5"}, []string{path[3], path[5]}},
		{[]string{"Expansion 1 of 5", "Scene 2 of 4 Tree", "if it is the goal, stop", "Frontier: 3"},
			[]string{path[0], path[1], path[5]}},
		{[]string{"Scene 3 of 4 Costs", "boards expanded"}, nil},
		{[]string{"h = 5", "+2", "true distance"}, nil},
	}
	pages := drawtest.ReadPDF(t, item)
	if len(pages) != len(slides) {
		t.Fatalf("%d pages", len(pages))
	}
	for i, want := range slides {
		text, boards := pages[i].Text(), pages[i].Boards(puzzle.Goal.Size())
		lacksText := slices.ContainsFunc(want.texts, func(s string) bool { return !strings.Contains(text, s) })
		lacksBoard := slices.ContainsFunc(want.boards, func(s string) bool { return !slices.Contains(boards, s) })
		if lacksText || lacksBoard || strings.Contains(text, "Watch") != (i == 0) {
			t.Errorf("page %d has %q and %q, want %q", i+1, text, boards, want)
		}
	}
	for i, page := range drawtest.ReadPDF(t, item.Without(export.Parts{Answers: true})) {
		if text := page.Text(); strings.Contains(text, "of 5") || strings.Contains(text, "boards expanded") {
			t.Errorf("without answers, page %d has %q", i+1, text)
		}
	}
}

func TestASceneThatHidesAnswersHidesThemOnItsSlides(t *testing.T) {
	puzzle, aStar := tracetest.Puzzle(t, tracetest.Nilsson), study.Method{Algorithm: solver.AStar}
	for _, view := range []workspace.PageName{"solution", "tree"} {
		scene := Scene{View: view, Puzzle: puzzle, Method: aStar, Steps: Steps{From: 1, To: 2}, HidesAnswers: true}
		for _, page := range drawtest.ReadPDF(t, SlidesItem(Lesson{Scenes: []Scene{scene}})) {
			if strings.Contains(page.Text(), "of 5") {
				t.Errorf("the %s tells its length: %s", view, page.Text())
			}
		}
	}
}

func TestSlidesWithoutAnswersHaveOnlyTheFirstQuestionForTheClass(t *testing.T) {
	item := SlidesItem(Lesson{Scenes: []Scene{{
		View: "practice", Puzzle: tracetest.Puzzle(t, tracetest.Nilsson), Method: study.Method{Algorithm: solver.AStar},
		Steps: Steps{To: End},
	}}})
	with, without := drawtest.ReadPDF(t, item), drawtest.ReadPDF(t, item.Without(export.Parts{Answers: true}))
	if len(with) < 3 || len(without) != 1 {
		t.Errorf("%d pages with answers, and %d without", len(with), len(without))
	}
}
