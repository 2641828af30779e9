package lesson

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"slidewise/model"
	"slidewise/resources"
)

const opening = "slidewise-lesson = 1\n"

func sceneUnder(heading, title string) string {
	return heading + "\ntitle = \"" + title + "\"\nstart = \"1 2/0 3\"\n"
}

func mustRead(t *testing.T, text string) Lesson {
	t.Helper()
	l, err := Read(text)
	if err != nil {
		t.Fatal(err, "\n", text)
	}
	return l
}

func mustWrite(t *testing.T, l Lesson) string {
	t.Helper()
	text, err := l.Text()
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func titles(l Lesson) (all string) {
	for _, scene := range l.Scenes {
		all += scene.Title
	}
	return all
}

func TestScenesAreReadInOrderHoweverTheyAreHeaded(t *testing.T) {
	for text, want := range map[string]string{
		sceneUnder("[[Scene]]", "a") + sceneUnder("[[Scene]]", "b"):                                  "ab",
		sceneUnder("[[scenes]]", "a") + "[scenes.method]\n" + sceneUnder(`[["scenes"]]`, "b"):        "ab",
		sceneUnder("[scene]", "a") + sceneUnder("[scene]", "b"):                                      "ab",
		sceneUnder("[scene]", "a") + "[scene.method]\nalgorithm = 'bfs'":                             "a",
		sceneUnder("[[scene]]", "a") + sceneUnder("[[Scene]]", "b") + sceneUnder("[[scene]]", "c"):   "abc",
		sceneUnder("[[scene]]", "a") + sceneUnder("[Scene]", "b") + sceneUnder("[[scene]]", "c"):     "abc",
		"scene = [{title = 'a', start = '1 2/0 3'},\n{title = 'b', start = '1 2/0 3'}]":              "ab",
		sceneUnder("[[scene]]", "a") + "note = '''\n[[scene]]\n'''\n" + sceneUnder("[[scene]]", "b"): "ab",
	} {
		l := mustRead(t, opening+text)
		again := mustRead(t, mustWrite(t, l))
		if titles(l) != want || !slices.EqualFunc(l.Scenes, again.Scenes, Scene.Same) || len(again.UnknownKeys()) > 0 {
			t.Errorf("%s: read %q, and %q once saved", text, titles(l), titles(again))
		}
	}
}

func TestAnUnclearFileIsRefusedWithItsCause(t *testing.T) {
	two := sceneUnder("[[scene]]", "a") + sceneUnder("[[Scene]]", "b")
	for text, want := range map[string]string{
		two + "[scene.method]\nalgorithm = 'bfs'": "[scene.method] stands under [[Scene]]",
		"title = \"Open\n" + two:                  "line 2: ",
	} {
		if _, err := Read(opening + text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestOtherWaysToSaveALessonReadTheSame(t *testing.T) {
	const plain = opening + `[[scene]]
note = """1
2"""
start = "1 2/0 3"
goal = "first"
view = "map"
steps = "3"
hide-answers = true
method = { algorithm = "astar", heuristic = "misplaced", weight = 2.0, rules = { ties = "oldest" } }
`
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	for _, text := range []string{
		"\ufeff" + plain, wide, strings.ReplaceAll(plain, "\n", "\r\n"),
		strings.ReplaceAll(strings.ToUpper(plain), "TRUE", "true"),
		strings.NewReplacer(`"3"`, "3", "2.0", "2", "-", "_").Replace(plain),
	} {
		path := filepath.Join(t.TempDir(), "week.toml")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		l, err := ReadFile(path)
		if err != nil || len(l.Scenes) != 1 || !slices.EqualFunc(l.Scenes, mustRead(t, plain).Scenes, Scene.Same) {
			t.Errorf("%q: %v, %v", text, err, l.Unread)
		}
	}
}

const commented = `# For Tuesday
slidewise-lesson = 1
author = "Me" # not Slidewise's key

# Go slowly
[[scene]]
title = "a # b"  # ask first
start = "1 2/x 3"

# If there is time
[[scene]]
title = 'c'
start = "1 2/x 3" # the same board
`

func TestSavingKeepsWhatTheUserWrote(t *testing.T) {
	for _, text := range []string{commented, strings.ReplaceAll(commented, "\n", "\r\n"), resources.Lecture} {
		if got := mustWrite(t, mustRead(t, text)); got != text {
			t.Errorf("got %s", got)
		}
	}
	l := mustRead(t, commented)
	l.Title, l.Scenes[0].Note = "New", "New"
	slices.Reverse(l.Scenes)
	text := mustWrite(t, l)
	for _, want := range []string{
		"# For Tuesday\n# not Slidewise's key\nauthor = \"Me\"\n", "# If" + strings.SplitN(commented, "# If", 2)[1],
		"# Go slowly\n# ask first\n[[scene]]\ntitle = \"a # b\"\nnote = \"New\"",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in %s", want, text)
		}
	}
	if again := mustRead(t, text); again.Title != "New" || !slices.Equal(again.UnknownKeys(), []string{"author"}) {
		t.Errorf("got %+v", again)
	}
}

func TestMergeKeepsBothWindowsChanges(t *testing.T) {
	of := func(letters string) (l Lesson) {
		for _, letter := range letters {
			l.Scenes = append(l.Scenes, Scene{Title: string(letter)})
		}
		return l
	}
	for _, c := range [][4]string{ // base, ours, theirs, merged
		{"", "a", "b", "ba"}, {"", "a", "a", "aa"}, {"ab", "Ab", "abc", "Abc"}, {"ab", "b", "abc", "bc"},
		{"ab", "ba", "abc", "bac"}, {"ab", "abc", "ba", "bac"}, {"a", "x", "y", "xy"}, {"aba", "ab", "aba", "ab"},
		{"aba", "ba", "aba", "ba"}, {"a", "xya", "a", "xya"}, {"ab", "ab", "", ""}, {"ab", "Ab", "b", "Ab"},
	} {
		if got := titles(Merge(of(c[0]), of(c[1]), of(c[2]))); got != c[3] {
			t.Errorf("%q: got %q", c, got)
		}
	}
}

func TestASceneThatIsNotTOMLSpoilsNoOtherAndIsKept(t *testing.T) {
	text, err := FileText("testdata/broken-scenes.toml")
	if err != nil {
		t.Fatal(err)
	}
	l := mustRead(t, text)
	if titles(l) != "abc" || len(l.Unread) != 3 || !strings.HasPrefix(l.Unread[0].Err.Error(), "scene 2: line 15: ") {
		t.Errorf("read %q, and not %v", titles(l), l.Unread)
	}
	if got := mustWrite(t, l); got != text {
		t.Errorf("saved as %s", got)
	}
}

func TestAnEditedSceneKeepsTheSpellingOfItsBoards(t *testing.T) {
	const boards = "start = \"283/164/7x5\"\ngoal = \"spiral\"\n"
	l := mustRead(t, opening+"[[scene]]\n"+boards)
	l.Scenes[0].Title = "New"
	if got := mustWrite(t, l); !strings.Contains(got, boards) {
		t.Errorf("saved as %s", got)
	}
}

func TestASceneKeepsItsCostAndOneWithoutNamesNone(t *testing.T) {
	const scene = "[[scene]]\nstart = '1 2/x 3'\n"
	l, err := Read("slidewise-lesson = 1\n" + scene + scene + "cost = 'Tile'\n" + scene + "cost = 'dear'\n" +
		scene + "cost = 'tile'\nmethod = { heuristic = 'pdb' }\n")
	if err != nil || len(l.Scenes) != 2 || len(l.Unread) != 2 {
		t.Fatal(err, l.Unread)
	}
	l.Unread, l.Scenes[0].text, l.Scenes[1].text = nil, "", ""
	text, _ := l.Text()
	again, err := Read(text)
	if err != nil || strings.Count(text, "cost") != 1 || again.Scenes[1].Puzzle.Cost != model.TileCost {
		t.Error(err, text)
	}
}
