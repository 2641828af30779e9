package export

import (
	"slices"
	"strings"
	"testing"

	"slidewise/ui/internal/draw/drawtest"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace/tracetest"
)

func TestAPDFHasEachShapeAndTextInItsPlace(t *testing.T) {
	box := figure.Rect{Min: figure.Point{X: 10, Y: 20}, Max: figure.Point{X: 90, Y: 60}}
	const text = `Žofie (h ≤ 5) \`
	pages := drawtest.ReadPDF(t, Pages("test", figure.Point{X: 200, Y: 100}, slices.Values([]figure.Figure{
		{
			Boxes: []figure.Box{{Rect: box, Radius: 4, Fill: palette.Accent}},
			Texts: []figure.Text{{At: box.Centre(), Text: text, Size: 10, Role: palette.Ink, Align: figure.Centred}},
		},
		{Lines: []figure.Line{{From: box.Min, To: box.Max, Pen: figure.Pen{Role: palette.Good, Width: 1}}}},
	})))
	if len(pages) != 2 || len(pages[0].Shapes) != 1 || pages[0].Text() != text || pages[1].Text() != "" {
		t.Fatalf("the pages are %v", pages)
	}
	if got := drawtest.Bars(pages[0].Filled(palette.Accent)); got != "10..90=80" {
		t.Errorf("the box is %s", got)
	}
	if at := pages[0].Texts[0]; at.X < 49 || at.X > 51 || at.Y < 56 || at.Y > 57 || at.Size != 10 {
		t.Errorf("the text is not in the middle of its box: %v", at)
	}
	if got := drawtest.Lines(pages[1].Stroked(palette.Good)); got != "[{10 80} {90 40}]" {
		t.Errorf("the line is %s", got)
	}
}

func TestEveryPDFHasATitle(t *testing.T) {
	layout := func() figure.Figure { return figure.Whole(figure.Point{X: 9, Y: 9}) }
	for title, item := range map[string]Item{
		"Week 3": Pages("week 3", figure.Point{X: 9, Y: 9}, slices.Values([]figure.Figure{{}})),
		"A tree": Figure("tree", layout, "A tree."),
	} {
		data, err := item.Encode(t.Context(), PDF)
		if text := strings.ReplaceAll(string(data), "\x00", ""); !strings.Contains(text, "/Title (\xfe\xff"+title+")") {
			t.Errorf("%q is missing: %v", title, err)
		}
	}
}

func TestABoardStandsBesideItsGoalWithTheMovedTilePickedOut(t *testing.T) {
	puzzle := tracetest.Puzzle(t, tracetest.Nilsson)
	item := Board(puzzle.Start, puzzle.Goal, "Move 2 of 5", 6, "5 moves")
	page := drawtest.ReadPDF(t, item)[0]
	if got := page.Boards(puzzle.Goal.Size()); !slices.Equal(got, []string{"2 8 3/1 6 4/7 0 5", "1 2 3/8 0 4/7 6 5"}) {
		t.Errorf("the boards are %q", got)
	}
	six, _ := page.Find("6")
	if picked := page.Filled(palette.Accent); len(picked) != 1 || !picked[0].Holds(six.Point) {
		t.Errorf("tile 6 is at %v, and these are picked out: %v", six, picked)
	}
	if text := page.Text(); !strings.Contains(text, "Move 2 of 5") || !strings.HasSuffix(text, "5 moves") {
		t.Error(text)
	}
	page = drawtest.ReadPDF(t, item.Without(Parts{Answers: true}))[0]
	if strings.Contains(strings.ToLower(page.Text()), "move") || len(page.Filled(palette.Accent)) > 0 {
		t.Errorf("without answers: %s", page.Text())
	}
}
