package ui

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"slidewise/resources"
	"slidewise/solver"
	"slidewise/ui/internal/feature/lesson"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

func (s session) place() string {
	return fmt.Sprint(s.lessons.Place(), ", step ", s.ws.Player.Position())
}

func TestEveryViewOfASceneIsAPicture(t *testing.T) {
	s := open(t)
	s.enter("1 2/0 3")
	for _, view := range []string{"solution", "tree", "table", "map", "comparison", "race", "experiment", "heuristic", "practice"} {
		s.ws.Open(workspace.PageName(view))
		s.expect(string(s.shown.Scene().View), view)
	}
}

// twoScenes makes a lesson of three moves of a solution, and then two steps of BFS.
func twoScenes(t *testing.T) session {
	s := open(t)
	s.enter("4 1 2/5 x 3")
	s.ws.Player.Seek(3)
	s.settle()
	s.control(fyne.KeyD)
	s.choose(solver.BFS)
	s.tap("Search")
	s.press(fyne.KeyRight, fyne.KeyRight)
	s.tap("View", withShortcut("Add this to the lesson (Ctrl+D)"))
	return s
}

func TestAClickerGoesThroughALessonAndBack(t *testing.T) {
	s := twoScenes(t)
	s.tap("View", "Lesson…", "Give the lesson")
	for range 5 { // faster than the second scene's search
		s.typedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown})
	}
	s.settle()
	s.expect(s.place(), "Scene 2 of 2, step 1")
	s.press(fyne.KeyPageUp, fyne.KeyPageUp)
	s.expect(s.place(), "Scene 1 of 2, step 3")

	s.control(fyne.KeyR)
	s.press(fyne.KeyPageDown)
	s.reads("Press R to return to scene 1")
	s.press(fyne.KeyR)
	s.expect(s.place(), "Scene 1 of 2, step 3")
}

func TestLineByLineInTheMiddleOfASceneKeepsItsRange(t *testing.T) {
	s := twoScenes(t)
	s.tap("View", "Lesson…", "BFS", "Give from here")
	s.press(fyne.KeyPageDown, fyne.KeyL)
	for line := s.shown.Search.EndOfStep(1) + 1; line <= s.shown.Search.EndOfStep(2); line++ {
		s.press(fyne.KeyPageDown)
		s.expect(s.place(), fmt.Sprint("Scene 2 of 2, step ", line))
	}
	s.press(fyne.KeyPageDown)
	s.reads("That is the end of the lesson. Esc leaves the stage.")

	left := s.place()
	s.control(fyne.KeyR)
	s.press(fyne.KeyR)
	s.expect(s.place(), left)
	s.press(fyne.KeyL)
	s.expect(s.place(), "Scene 2 of 2, step 2")
}

func TestScenesAreRenamedReorderedAndRemovedAndOutliveTheApp(t *testing.T) {
	s := twoScenes(t)
	s.tap("View", "Lesson…", "BFS", "Earlier")
	shown[*widgets.Field](s)[1].SetText("Blind search")
	s.tap("A* with Manhattan", "Remove", "Put it back")
	s.settle()

	again := reopen(t, solver.DefaultMaxMemory) // without closing the first
	again.lessons.Edit()
	again.expect(again.after("1"), "Blind search")
	again.expect(again.after("2"), "A* with Manhattan")
}

func TestAnOpenedLessonAsksBeforeItReplacesAndNamesItsBadScene(t *testing.T) {
	s := twoScenes(t)
	path := filepath.Join(t.TempDir(), "week 3.toml")
	if err := os.WriteFile(path, []byte(resources.Lecture+"[[scene]]\ntitle = \"Last\"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s.sheets.OpenFiles(path)
	s.settle()
	s.reads("Your present lesson has 2 scenes. It is not saved, and would be lost.")
	s.tap("Replace it")
	s.reads("The puzzle")
	s.readsLike("✗ Left out, but kept in the file: scene \\d+, “Last”: in the start: .*")
}

func TestTheBuiltInLectureIsGivenByPageDownAlone(t *testing.T) {
	s := open(t)
	s.tap("Examples", "A guided tour of search")
	seen := map[string]bool{}
	for s.ws.News() == "" {
		if !s.lessons.OnPath() || seen[s.place()] {
			t.Fatalf("stuck at %s", s.place())
		}
		seen[s.place()] = true
		s.press(fyne.KeyPageDown)
	}
	s.reads("That is the end of the lesson. Esc leaves the stage.")
}

func TestEscapeKeepsThePlaceAndTheListOfScenesJumps(t *testing.T) {
	s := open(t)
	s.tap("Examples", "A guided tour of search")
	s.lacks("Details")
	s.press(fyne.KeyPageDown, fyne.KeyPageDown)
	left := s.place()
	s.press(fyne.KeyEscape, fyne.KeyF5)
	s.expect(s.place(), left)

	s.press(fyne.KeyEscape)
	s.control(fyne.KeyR)
	s.press(fyne.KeyS)
	s.tap("Resume scene 1")
	s.expect(s.place(), left)

	s.press(fyne.KeyS)
	s.tap("How a search works")
	s.press(fyne.KeyPageUp)
	s.reads("Parity: some boards have no answer")
}

func TestACounterexampleOpensAtItsStepWithItsSentence(t *testing.T) {
	s := open(t)
	s.lessons.ExamplesMenu()[0].ChildMenu.Items[3].Action()
	s.settle()
	s.readsLike("Two paths can lead to one board.*")
	s.expect(fmt.Sprint(s.ws.Player.Position(), s.ws.OnStage()), "10 false")
}

func TestTheStagesControlsComeWithThePointer(t *testing.T) {
	s := open(t)
	s.press(fyne.KeyF5)
	s.lacks("Board")
	s.stage.pointerMoved(fyne.NewPos(300, 300))
	s.stage.pointerMoved(fyne.NewPos(310, 300))
	s.reads("Board", "Play", "Why solvable, or not?")
	s.stage.hideIfAtRest(time.Now().Add(controlsStay))
	s.lacks("Board")
}

func TestALessonsSlidesHaveAPageForEachClick(t *testing.T) {
	s := twoScenes(t)
	s.sheets.Folder = t.TempDir()
	s.tap("View", "Lesson…", "Slides…", "Save")
	pdf, err := os.ReadFile(filepath.Join(s.sheets.Folder, "lesson.pdf"))
	if pages := bytes.Count(pdf, []byte("/Type /Page\n")); err != nil || pages != 4+3 {
		t.Errorf("%d pages, %v", pages, err)
	}
}

func TestALessonsSlidesWithoutAnswersShowNoSolution(t *testing.T) {
	s := twoScenes(t)
	s.choose(solver.AStar)
	s.ws.Player.Seek(0)
	s.control(fyne.KeyD) // the whole search, whose last expansion makes the goal
	s.sheets.Folder = t.TempDir()
	s.tap("View", "Lesson…", "Slides…", "Answers", "Save")
	pdf, err := os.ReadFile(filepath.Join(s.sheets.Folder, "lesson.pdf"))
	if pages := bytes.Count(pdf, []byte("/Type /Page\n")); err != nil || pages != 1+3+int(s.ws.Outcome().Expanded) {
		t.Errorf("%d pages, %v", pages, err)
	}
}

func TestTheStageIsAsWideForATreeOnEveryScreen(t *testing.T) {
	s := open(t)
	s.press(fyne.KeyF5)
	for _, size := range []fyne.Size{{Width: 1280, Height: 720}, {Width: 1920, Height: 1200}, {Width: 1024, Height: 768}} {
		s.look.rezoom(size)
		if width := size.Width / s.look.theme.Zoom; width < 1137 || width > 1200 {
			t.Errorf("%v is %g units wide", size, width)
		}
	}
}

func TestAScenesFormulaDoesNotCostTheUserTheirOwn(t *testing.T) {
	s := open(t)
	const own = "max(manhattan, gaschnig)"
	s.ws.SetFormula(own)
	s.lessons.ExamplesMenu()[0].ChildMenu.Items[4].Action()
	s.settle()
	s.expect(s.ws.Formula(), "3 * manhattan")

	s = s.restart(solver.DefaultMaxMemory)
	s.lessons.ExamplesMenu()[0].ChildMenu.Items[3].Action()
	s.settle()
	s.expect(s.ws.Formula(), own)
}

func TestAScenesCostIsAddedWithItAndDoesNotOutliveIt(t *testing.T) {
	s := open(t)
	given, err := lesson.Read("slidewise-lesson = 1\n[[scene]]\nstart = '1 2 3/4 x 6/7 5 8'\ncost = 'tile'")
	if err != nil {
		t.Fatal(err)
	}
	s.lessons.SetUp(given.Scenes[0])
	s.settle()
	s.expect(s.stage.shown.Scene().Puzzle.Cost.String(), "tile")
	s.expect(s.ws.Editor.NextCost().String(), "unit")
	s.expect(s.restart(solver.DefaultMaxMemory).ws.Puzzle().Cost.String(), "unit")
}
