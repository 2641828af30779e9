package lesson

import (
	"os"
	"slices"
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

func example() Lesson {
	size := model.Size{Rows: 2, Cols: 3}
	puzzle := model.Puzzle{Start: model.BlankFirst.Board(size), Goal: model.BlankLast.Board(size)}
	weighted := study.Method{Algorithm: solver.AStar, Heuristic: solver.Formula("manhattan + 1"), Weight: 1.5, Rules: solver.Rules{Ties: solver.Oldest}}
	limited := study.Method{Algorithm: solver.DepthLimited, DepthLimit: solver.ZeroDepth}
	return Lesson{Title: "第三周", Scenes: []Scene{
		{Title: `A "tree"`, Note: "Two lines\n[[scene]]", Puzzle: puzzle, Method: weighted, View: "tree", Steps: Steps{2, 6, 0}, HidesAnswers: true, LineByLine: true},
		{Title: "A race", Puzzle: puzzle, Method: limited, Compared: []study.Method{weighted, {Algorithm: solver.BFS}}, View: "race", Steps: Steps{0, End, 5}},
	}}
}

func TestTheFirstFormatAndTodaysReadBack(t *testing.T) {
	first, err := os.ReadFile("testdata/lesson-v1.toml")
	today, writeErr := example().Text()
	if err != nil || writeErr != nil {
		t.Fatal(err, writeErr, today)
	}
	for _, text := range []string{string(first), today} {
		if got, err := Read(text); err != nil || got.Title != example().Title || !slices.EqualFunc(got.Scenes, example().Scenes, Scene.Same) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestABadSceneIsNamedAndKeptAndTheRestOpens(t *testing.T) {
	const good = "[[scene]]\ntitle = \"Good\"\nstart = \"1 2/0 3\"\n"
	for bad, want := range map[string]string{
		"title = \"Twice\"\nstart = \"1 1/0 3\"":                              "scene 2, “Twice”: in the start: tile 1 appears twice and 2 is missing",
		"title = \"Slip\"\nstart = \"1 2/0 3\"\nveiw = \"map\"\nstep = 2":     `scene 2, “Slip”: "step" is not understood, and "veiw" is not understood`,
		"start = \"1 2/0 3\"\nhide-answers = \"yes\"":                         `scene 2, “Untitled”: "hide-answers" must be true or false`,
		"title = \"Back\"\nstart = \"1 2/0 3\"\nsteps = \"6-2\"":              `scene 2, “Back”: the steps "6-2" are not like 3, 0-6, 0-end or 0-end in 5`,
		"title = \"Rule\"\nstart = \"1 2/0 3\"\nmethod.rules.luck = \"good\"": `scene 2, “Rule”: "method.rules.luck" is not understood`,
	} {
		l, err := Read("slidewise-lesson = 1\n" + good + "[[scene]]\n" + bad + "\n" + good)
		if err != nil || len(l.Scenes) != 2 || len(l.Unread) != 1 || l.Unread[0].Err.Error() != want {
			t.Errorf("got %+v, %v; want %s", l, err, want)
		}
		if text, _ := l.Text(); !strings.Contains(text, bad+"\n\n"+good) {
			t.Errorf("%q was lost or moved", bad)
		}
	}
}

func TestWhatIsNoLessonIsRefused(t *testing.T) {
	for _, text := range []string{"", "1 2 3 4 5 6 7 8 x", "slidewise-lesson = 2"} {
		if _, err := Read(text); err == nil {
			t.Errorf("%q was taken", text)
		}
	}
}

func TestStops(t *testing.T) {
	for text, want := range map[string][]int{"3": {3}, "8-end": {8, 9, 10}, "0-end in 3": {0, 3, 6, 10}, "0-2 in 5": {0, 1, 2}, "end": {10}, "20-30": {10}} {
		steps, err := ParseSteps(text)
		if got := (Scene{Steps: steps}).Stops(10); err != nil || !slices.Equal(got, want) || steps.String() != text {
			t.Errorf("%s: %v, %v", text, got, err)
		}
	}
}

func TestARacesStopsSpreadOut(t *testing.T) {
	if got := (Scene{View: "race", Steps: Steps{0, End, 4}}).Stops(6400); !slices.Equal(got, []int{0, 100, 800, 2700, 6400}) {
		t.Errorf("got %v", got)
	}
}

func TestASceneOfTextNeedsNoBoard(t *testing.T) {
	scene := Scene{Title: "Why search?", Note: "One\nTwo", View: TextView}
	text, _ := Lesson{Scenes: []Scene{scene}}.Text()
	if l, err := Read(text); err != nil || len(l.Scenes) != 1 || !l.Scenes[0].Same(scene) || strings.Contains(text, "method") {
		t.Errorf("%s gives %+v, %v", text, l, err)
	}
}
