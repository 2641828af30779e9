package notation_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"slidewise/model/notation"
)

// Each case in the files is a line that starts with "=== " and says what is wanted, and then its text.
func TestHomeworkForms(t *testing.T) {
	var data []byte
	for _, name := range []string{"testdata/forms.txt", "testdata/more-forms.txt", "testdata/tables-and-logs.txt"} {
		forms, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		data = append(data, forms...)
	}
	short := strings.NewReplacer("2 8 3/1 6 4/7 0 5", "S", "2 8 3/1 0 4/7 6 5", "T", "1 2 3/8 0 4/7 6 5", "G")
	for _, form := range strings.Split("\n"+string(data), "\n=== ")[1:] {
		want, text, _ := strings.Cut(form, "\n")
		document, err := notation.Read(strings.NewReader(text), notation.Options{})
		got := short.Replace(strings.TrimSpace(fmt.Sprint(document.Boards, " ", document.Goal)))
		if document.Goals != nil {
			got += short.Replace(fmt.Sprint(" ", document.Goals))
		}
		if cause, refused := strings.CutPrefix(want, "refused: "); refused && err != nil && strings.Contains(err.Error(), cause) {
			continue
		}
		if err != nil || got != want {
			t.Errorf("%s\ngot %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestLabelsAndHints(t *testing.T) {
	for text, want := range map[string]string{
		"Easy: 1 2 3 x\n1 2 x 3\n## Hard one\n1 x\n3 2": `["Easy" "" "Hard one"] ""`,
		"Goal: 1 2 3 x\nQuestion 1: 1 2 x 3":            `["Question 1"] ""`,
		"begin = [1,2,0,3]\nfinal = [1,2,3,0]":          `["begin"] "final"`,
		"1 2 x 3 -> 1 2 3 x":                            `[""] "→"`,
		"1 2 x 3\nOur goal is:\n1 2 3 x":                `[""] "Our goal is"`,
	} {
		document, err := notation.Read(strings.NewReader(text), notation.Options{})
		var labels []string
		for i := range document.Boards {
			labels = append(labels, document.Label(i))
		}
		if got := fmt.Sprintf("%q %q", labels, document.GoalHint()); err != nil || got != want {
			t.Errorf("%q: got %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestPairs(t *testing.T) {
	for text, want := range map[string]string{
		"2\n1203\n1230\n1032\n0132":                        "[{1 2/0 3 1 2/3 0 unit} {1 0/3 2 0 1/3 2 unit}]",
		"Start: 1203\nGoal: 1230\nGoal: 0132\nStart: 1032": "[{1 2/0 3 1 2/3 0 unit} {1 0/3 2 0 1/3 2 unit}]",
		"1203\n1230\n1032":                                 "line 3: this board has no goal to make a pair with",
		"1203\n283164705":                                  "pair 1: the board is 2×2 but the goal is 3×3",
		"Start: 1203\nStart: 1230":                         `line 2: "Start" stands where a pair has its goal`,
	} {
		document, err := notation.Read(strings.NewReader(text), notation.Options{Pairs: true})
		puzzles, _ := document.Puzzles("")
		if fmt.Sprint(puzzles) != want && fmt.Sprint(err) != want {
			t.Errorf("%q: got %v, %v; want %s", text, puzzles, err, want)
		}
	}
}

func TestAPictureIsCalledNoText(t *testing.T) {
	picture := "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + strings.Repeat("\xcc\x81\xf3\x9a7", 5000)
	if _, err := notation.Read(strings.NewReader(picture), notation.Options{}); err == nil || !strings.Contains(err.Error(), "not text in UTF-8") {
		t.Error(err)
	}
}

func TestATraceMaySpeakOfTheGoal(t *testing.T) {
	for _, text := range []string{
		"Searching for the goal...\n1032\n1203\n1230", "1032\n1203\nSolved: 1230", "1032\nNot the goal\n1203\nNot the goal\n1230\nGoal!",
		"Is it the goal: 1032\nIs it the goal: 1203\nIs it the goal: 1230",
	} {
		if document, err := notation.Read(strings.NewReader(text), notation.Options{Trace: true}); len(document.Boards) != 3 {
			t.Errorf("%q: %v, %v", text, document.Boards, err)
		}
	}
}
