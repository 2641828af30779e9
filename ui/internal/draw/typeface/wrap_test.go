package typeface_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"slidewise/ui/internal/draw/typeface"
)

// columns measures as a terminal does, where an accent takes no room.
func columns(line string) (width float64) {
	for _, letter := range line {
		if !unicode.IsMark(letter) {
			width++
		}
	}
	return width
}

func TestWrap(t *testing.T) {
	for _, c := range []struct {
		text  string
		width float64
		want  string // with | between the lines
	}{
		{"", 10, ""},
		{"It fits.", 8, "It fits."},
		{"A* expanded 1,488 nodes.", 14, "A* expanded|1,488 nodes."},
		{"Run IDA* on 3×3", 7, "Run|IDA* on|3×3"},
		{"Goal 2 3 4/1 5 0", 11, "Goal|2 3 4/1 5 0"},
		{"Goal 2 3 4/x 5 1", 11, "Goal|2 3 4/x 5 1"},
		{"a breadth-first search", 14, "a|breadth-first|search"},
		{"give --algo now", 8, "give|--algo|now"},
		{"must end in .png", 12, "must end in|.png"},
		{"one\n\ntwo  three\r\nfour", 5, "one||two|three|four"},
		{"in /home/ada/boards/week.txt now", 12, "in|/home/ada/|boards/|week.txt now"},
		{"rrddlluurrdd", 5, "rrddl|luurr|dd"},
		{"Open 八数码问题，目标状态。", 10, "Open 八数码问|题，目标状态。"},
		{"e\u0301e\u0301e\u0301", 2, "e\u0301e\u0301|e\u0301"},
		{"ab c", 0, "a|b|c"},
	} {
		if got := typeface.Wrap(c.text, c.width, columns); !slices.Equal(got, strings.Split(c.want, "|")) {
			t.Errorf("%q in %g: got %q, want %q", c.text, c.width, got, c.want)
		}
	}
}

func TestWrappedLinesFitAndLoseNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.RuneFrom([]rune("ab1  -/,.(\n目标。")), 0, 400, -1).Draw(t, "text")
		width := float64(rapid.IntRange(2, 150).Draw(t, "width"))
		lines := typeface.Wrap(text, width, columns)
		if slices.ContainsFunc(lines, func(line string) bool { return columns(line) > width }) {
			t.Fatalf("a line is too wide: %q", lines)
		}
		if got := strings.Join(lines, " "); strings.Join(strings.Fields(got), "") != strings.Join(strings.Fields(text), "") {
			t.Fatalf("the text changed: %q", lines)
		}
	})
}

func TestWrapMeasuresEachCharacterOnlyAFewTimes(t *testing.T) {
	for _, unit := range []string{"word ", "u", "目标"} {
		text, measured := strings.Repeat(unit, 20_000), 0.0
		typeface.Wrap(text, 80, func(line string) float64 {
			measured += columns(line)
			return columns(line)
		})
		if times := measured / columns(text); times > 12 {
			t.Errorf("%q was measured %.0f times over", unit, times)
		}
	}
}
