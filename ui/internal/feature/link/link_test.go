package link

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func firstFormat(t *testing.T) []string {
	t.Helper()
	text, err := os.ReadFile("testdata/links-v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(text))
}

func TestLinksOfTheFirstFormatOpenWhole(t *testing.T) {
	for i, want := range []string{
		"A2-0481",
		"practice",
		"solution 0 false false {4 1 2/5 0 3 1 2 3/4 5 0 unit} {bibfs  0 0 {     }} []",
		"tree 3 true true {2 8 3/1 6 4/7 0 5 1 2 3/8 0 4/7 6 5 tile} " +
			"{astar formula:sum(tiles, .dx + .dy) // 2 1.5 0 { oldest   closed }} []",
		"comparison 0 false false {7 2 4/5 0 6/8 3 1 0 1 2/3 4 5/6 7 8 unit} {astar misplaced 0 0 {     }} " +
			"[{dls  0 -1 {     }} {bfs  0 0 {lrud  generate   }}]",
	} {
		fragment := firstFormat(t)[i]
		l, err := Parse(fragment)
		s, got := l.Scene, string(l.Scene.View)
		if l.Exercise.Topic != "" {
			got = l.Exercise.String()
		} else if s.Puzzle.Check() == nil {
			got += fmt.Sprint(" ", l.Step, s.LineByLine, s.HidesAnswers, s.Puzzle, s.Method, s.Compared)
		}
		if err != nil || got != want || l.Fragment() != fragment {
			t.Errorf("%s gives %s, %v, and is written %s", fragment, got, err, l.Fragment())
		}
	}
}

func TestALinkThatWasCutShortIsRefused(t *testing.T) {
	for _, fragment := range firstFormat(t) {
		whole, _ := Parse(fragment)
		for end := range len(fragment) {
			// The reader fills in a last tile that can only be the blank, and the board is then the same.
			if l, err := Parse(fragment[:end]); err == nil && l.Fragment() != whole.Fragment() {
				t.Errorf("%q was read as %s", fragment[:end], l.Fragment())
			}
		}
	}
}

func TestABadLinkNamesItsFault(t *testing.T) {
	const board = "&board=1,2/0,3"
	for fragment, want := range map[string]string{
		"exercise=Z9":                       "not the code of an exercise",
		"exercise=A2-0481" + board:          "both an exercise and a board",
		"colour=red" + board:                `"colour" is not understood`,
		"view=text" + board:                 `no view "text"`,
		"step=-1" + board:                   "not a whole number",
		"algo=best" + board:                 `unknown algorithm "best"`,
		"formula=%zz" + board:               "garbled",
		"weight=NaN" + board:                "weight",
		"algo=biastar&cost=tile" + board:    "needs every move to cost 1",
		"goal=1,2,3/4,5,0" + board:          "2×2",
		strings.Repeat("algo=bfs&", 99):     "not understood",
		strings.Repeat("step=1&", maxBytes): "too long",
	} {
		if _, err := Parse(fragment); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50s: %v", fragment, err)
		}
	}
}

func TestASiteIsAWebAddress(t *testing.T) {
	for text, want := range map[string]string{
		" https://example.edu/ai/ ":            "https://example.edu/ai/",
		"http://example.edu/my class#view=map": "http://example.edu/my%20class",
		"example.edu/ai":                       "",
		"javascript:alert(1)":                  "",
	} {
		if got, err := ParseSite(text); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
}
