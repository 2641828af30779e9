package notation_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"slidewise/model"
	"slidewise/model/notation"
)

func read(text string, size model.Size) (string, error) {
	document, err := notation.Read(strings.NewReader(text), notation.Options{Size: size})
	return fmt.Sprint(document.Boards), err
}

func TestForms(t *testing.T) {
	const sample = "[2 3 4/1 5 0/7 6 8]"
	for text, want := range map[string]string{
		" 2  3  4  1  5  x  7  6  8 \n":                    sample,
		"2 3 4\r\n1 5 0 # middle\r\n# note\r\n7 6 8":       sample,
		"2 3 4 / 1 5 _ / 7 6 8":                            sample,
		"\ufeff2,3,4,1,5,X,7,6,8":                          sample,
		"２，３，４，１，５，ｘ，７，６，８":                                sample,
		"\xff\xfe1\x00 \x002\x00 \x003\x00 \x00x\x00":      "[1 2/3 0]",
		"1 2 3 0\n5 6 7 4\n9 10 11 8\n13 14 15 12":         "[1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12]",
		"1 2 3 x\n2 3 4 1 5 x 7 6 8\n4 1 2/5 0 3\n1 2 x 3": "[1 2/3 0 2 3 4/1 5 0/7 6 8 4 1 2/5 0 3 1 2/0 3]",
		"1 2\n3 0\n\n4 1 2\n5 0 3\n1 2 3\n4 5 0":           "[1 2/3 0 4 1 2/5 0 3 1 2 3/4 5 0]",
	} {
		if got, err := read(text, model.Size{}); err != nil || got != want {
			t.Errorf("%q: got %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestRefusalsNameLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"2 3 4 1 5 x 7 6 8\n1 2 3 4 5 5 7 8 x":  "line 2: tile 5 appears twice and 6 is missing",
		"2 3 4 1 5 x 7 6 8\n2 2 3 4 5 6 7 8 x":  "line 2: tile 2 appears twice and 1 is missing",
		"2 3 4 1 5 x 7 6 8\n1 2 3 4 5 6 7 88 x": "line 2: tile 88 does not belong",
		"2 3 4 1 5 x 7 6 8\n1 2 3 4 5 6 7 8 o":  `line 2: "o" is not a tile`,
		"1 2 3\n4 5\n7 8 0":                     "line 2: row 2 has 2 cells, but row 1 has 3",
		"1 2 3\n4 5 6":                          "line 1: the blank (x or 0) is missing",
		"1 2 3\n4 5 6\n7 8 0\n1 2 3\n4 5 6":     "line 4: the blank (x or 0) is missing",
		"1 2 3 4 5 6 7 -8 0":                    `"-8" is not a tile`,
		"1,0,6,8,7,5,4,2":                       "tile 3 is missing",
		"1 2":                                   "too few tiles",
		"# nothing":                             "no board found",
		strings.Repeat("1 ", 101):               "2×2 to 10×10",
		strings.Repeat("y", 1000):               `"yyyyyyyyyyyyyyyyyyyy"… is not a tile`,
	} {
		if _, err := read(text, model.Size{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
	if _, err := read(strings.Repeat(" ", 64<<20+1), model.Size{}); err == nil || !strings.Contains(err.Error(), "64 MiB") {
		t.Errorf("past the limit: %v", err)
	}
}

func TestSizeSettlesTheShape(t *testing.T) {
	if _, err := read("4 1 2 5 0 3", model.Size{}); !errors.Is(err, notation.ErrShape) {
		t.Errorf("without a size: %v", err)
	}
	size, err := notation.ParseSize("3x2")
	if got, _ := read("4 1 2 5 0 3", size); err != nil || got != "[4 1/2 5/0 3]" {
		t.Errorf("with a size: %s, %v", got, err)
	}
	if _, err := read("4 1 2/5 0 3", size); err == nil || !strings.Contains(err.Error(), "2×3, not 3×2") {
		t.Errorf("with another size: %v", err)
	}
}

func TestWrittenBoardsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := model.Size{Rows: rapid.IntRange(2, 10).Draw(t, "rows"), Cols: rapid.IntRange(2, 10).Draw(t, "cols")}
		var boards []model.Board
		var plain, friendly, grids string
		for _, tiles := range rapid.SliceOfN(rapid.Permutation(model.BlankFirst.Board(size).Tiles()), 1, 4).Draw(t, "boards") {
			board, err := model.NewBoard(size, tiles)
			if err != nil {
				t.Fatal(err)
			}
			boards = append(boards, board)
			plain += board.String() + "\n"
			friendly += notation.FormatBoard(board) + "\n"
			grids += strings.ReplaceAll(board.String(), "/", "\n") + "\n"
		}
		for _, text := range []string{plain, friendly, grids} {
			if got, err := read(text, model.Size{}); err != nil || got != fmt.Sprint(boards) {
				t.Fatalf("%q came back as %s, %v", text, got, err)
			}
		}
	})
}
