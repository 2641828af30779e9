package formula_test

import (
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/solver/internal/formula"
	"slidewise/solver/internal/heuristic"
)

// board has a Manhattan distance of 21 from the goal with the blank last.
var board = []uint8{6, 4, 7, 8, 5, 0, 3, 2, 1}

func valueOf(text string) (float64, error) {
	goal := model.BlankLast.Board(model.Size{Rows: 3, Cols: 3})
	f, err := formula.Compile(text, map[string]bool{"manhattan": false})
	if err != nil {
		return 0, err
	}
	h, err := f.For(goal, []formula.Named{{Heuristic: heuristic.Manhattan(goal, model.UnitCost), Name: "manhattan"}})
	if err != nil {
		return 0, err
	}
	value, err := h.Try(board)
	return value.WithFraction(), err
}

func TestAFormulaMeansWhatItSays(t *testing.T) {
	for text, want := range map[string]float64{
		"manhattan / 2":                         10.5,
		"manhattan // 2":                        10,
		"manhattan//2//2 + 1":                   6,
		"3 * manhattan // 2 * 2":                62,
		"20 + -manhattan // 2":                  9,
		"7.5 // 2":                              3,
		"/* ½ */ manhattan // 2":                10,
		"tiles[manhattan // 10].number":         3,
		"tiles[manhattan % 4].number":           2,
		"floor(manhattan / 4) % 2":              1,
		"manhattan / 2 % 2":                     0.5,
		"manhattan % 2 == 1 ? 4 : 5":            4,
		"5 + -manhattan % 4":                    4,
		"count(tiles, .number in [1, 2, 3])":    3,
		"count(tiles, .number not in 1..3)":     5,
		"sum(tiles, .row in [0] ? .dx : 0)":     5,
		"max(tiles, .dx)":                       2,
		"max( tiles , .dx + .dy) + max(1, 2)":   6,
		"min(tiles, .number)":                   1,
		"mean(tiles, .number)":                  4.5,
		"median(tiles, .number // 2)":           2,
		"sum(tiles, max(.dx, .dy))":             12,
		"sum(tiles, max(tiles, .number))":       64,
		"0 < max(tiles, .dx) // 2 < 2 ? 1 : 0":  1,
		"count(tiles, 2 < .number % 5 + 1 < 5)": 4,
	} {
		if got, err := valueOf(text); err != nil || got != want {
			t.Errorf("%s is %g, want %g: %v", text, got, want, err)
		}
	}
}

func TestARefusalNamesItsCauseAndPlace(t *testing.T) {
	for text, want := range map[string]string{
		"manhattan // 0":                   "character 11 of the formula: it divides by zero",
		"manhattan % 0":                    "character 11 of the formula: it divides by zero",
		"tiles // 2":                       "only numbers can be divided",
		"manhattan // half":                "character 14 of the formula: unknown name half",
		"median(tiles, .dx) + half":        "character 22 of the formula: unknown name half",
		"max(tiles, .dz)":                  "a tile has no field dz",
		"max(tiles, tiles)":                "not a list",
		"max(filter(tiles, .dx > 0), .dy)": "as in max(map(list, .row))",
		"1 if manhattan > 2 else 0":        "condition ? a : b",
		"blank.row.abs()":                  "by its name alone",
		"sum(tiles, sum(tiles ?? [1], sum(1..100, sum(1..100))))": "steps on one board",
	} {
		if _, err := valueOf(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", text, err, want)
		}
	}
}

// nested puts a pattern in place of its own X for as long as a formula may be.
func nested(pattern string) string {
	text := "X"
	for len(text)+len(pattern) < 480 {
		text = strings.Replace(text, "X", pattern, 1)
	}
	return strings.Replace(text, "X", "manhattan", 1)
}

// Work that doubled at each level would never end.
func TestDeepNestingIsAnsweredOrRefused(t *testing.T) {
	for _, pattern := range []string{"(0<X<9?1:0)", "(0<X<9)", "sum(1,0<X<9)", "sum([],0<X<9)"} {
		if _, err := valueOf(nested(pattern)); err == nil || !strings.Contains(err.Error(), "nested too deeply") {
			t.Errorf("%s: %v", pattern, err)
		}
	}
	if _, err := valueOf(nested("(0<X<9)") + ".a()"); err == nil {
		t.Error("a chain was called")
	}
	for _, pattern := range []string{"abs(X)", "max(X,1)", "floor(X)", "sum([X])", "(X//1)", "(X%22)", "[X][0]", "sqrt(X^2)"} {
		if got, err := valueOf(nested(pattern)); err != nil || got != 21 {
			t.Errorf("%s gives %g: %v", pattern, got, err)
		}
	}
}
