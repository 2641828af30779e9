package notation_test

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"slidewise/model"
	"slidewise/model/notation"
)

// TestMain gives the property tests a seed, which -rapid.seed may replace.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// wrapping is a way to write a grid.
type wrapping struct {
	open, betweenCells, betweenRows, end string
	hasEmptyCells                        bool
}

var wrappings = []wrapping{
	{"", " ", "\n", "", true},
	{"Week 3\n\n", " ", "\n", "\nShow your work.", true},
	{"Start: ", " ", " / ", "", false},
	{"", ",", "\r\n", "", true},
	{"", "\t", "\n", "", true},
	{"| ", " | ", " |\n|---|---|\n| ", " |", true},
	{"│", "│", "│\n├──┼──┤\n│", "│", true},
	{"b = np.array([[", ", ", "],\n     [", "]], dtype=int)", false},
	{"int b[N][N] = {{", ",", "},{", "}};", false},
	{"(setq b '((", " ", ") (", ")))", false},
	{"A = [", " ", "; ", "];", false},
	{"{\"tiles\": [\n[\n", ",\n", "\n],\n[\n", "\n]\n]}", false},
	{"\\begin{bmatrix}\n", " & ", " \\\\\n", "\n\\end{bmatrix}", true},
	{"<table><tr><td>", "</td><td>", "</td></tr>\n<tr><td>", "</td></tr></table>", true},
}

func (w wrapping) write(cells []string, cols int) string {
	var rows []string
	for row := range slices.Chunk(cells, cols) {
		rows = append(rows, strings.Join(row, w.betweenCells))
	}
	return w.open + strings.Join(rows, w.betweenRows) + w.end
}

func drawBoard(t *rapid.T, size model.Size) model.Board {
	board, err := model.NewBoard(size, rapid.Permutation(model.BlankFirst.Board(size).Tiles()).Draw(t, "tiles"))
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func drawSize(t *rapid.T) model.Size {
	return model.Size{Rows: rapid.IntRange(2, 10).Draw(t, "rows"), Cols: rapid.IntRange(2, 10).Draw(t, "cols")}
}

func drawCells(t *rapid.T, board model.Board, w wrapping) []string {
	blanks := []string{"0", "x", "_", "*", "B", "None", "null", "blank", "□"}
	if w.hasEmptyCells {
		blanks = append(blanks, "")
	}
	var cells []string
	for _, tile := range board.Tiles() {
		text := strconv.Itoa(tile)
		if tile == model.Blank {
			text = rapid.SampledFrom(blanks).Draw(t, "blank")
		}
		cells = append(cells, fmt.Sprintf("%2s", text))
	}
	return cells
}

func TestAnyBoardInAnyWrappingReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := drawSize(t)
		start, goal := drawBoard(t, size), drawBoard(t, size)
		for _, w := range wrappings {
			text := w.write(drawCells(t, start, w), size.Cols)
			if got, err := notation.ParseBoard(text, notation.Options{}); err != nil || got != start {
				t.Fatalf("%s\ncame back as %v, %v", text, got, err)
			}
			w.open = strings.NewReplacer("Start: ", "", "Week 3\n\n", "").Replace(w.open)
			text += "\n\nThe target is:\n" + w.write(drawCells(t, goal, w), size.Cols)
			document, err := notation.Read(strings.NewReader(text), notation.Options{})
			if err != nil || !slices.Equal(document.Boards, []model.Board{start}) || document.Goal != goal.String() {
				t.Fatalf("%s\ncame back as %v, %v", text, document, err)
			}
		}
	})
}

func TestDamageNeverGivesAnotherBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := drawSize(t)
		// Boards near the goal are the hard ones, since their top rows look like smaller boards.
		board := rapid.SampledFrom([]model.Board{drawBoard(t, size), model.BlankFirst.Board(size), model.BlankLast.Board(size)}).Draw(t, "board")
		at := rapid.IntRange(0, size.Cells()-1).Draw(t, "cell")
		slip := rapid.SampledFrom([]string{"", "q", "foo", "#", "?", "-8", "n/a", "1.5", "999", strconv.Itoa(rapid.IntRange(0, size.Cells()+1).Draw(t, "number"))}).Draw(t, "slip")
		for _, w := range wrappings {
			cells := drawCells(t, board, w)
			cells[at] = fmt.Sprintf("%2s", slip)
			text := w.write(cells, size.Cols)
			document, err := notation.Read(strings.NewReader(text), notation.Options{})
			if err == nil && !slices.Equal(document.Boards, []model.Board{board}) {
				t.Fatalf("%q\nwas read as %v", text, document.Boards)
			}
		}
	})
}
