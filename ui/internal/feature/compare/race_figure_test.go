package compare

import (
	"bytes"
	"errors"
	"image"
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/drawtest"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/raster"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/trace/tracetest"
)

func TestARacesPictureCountsEachLaneUntilItFinishes(t *testing.T) {
	race, err := RunRace(t.Context(), tracetest.Puzzle(t, tracetest.Nilsson), []study.Method{
		{Algorithm: solver.BFS}, {Algorithm: solver.BidirectionalBFS},
		{Algorithm: solver.AStar, Heuristic: solver.Misplaced}, {Algorithm: solver.AStar, Heuristic: solver.Manhattan},
	}, 0)
	if err != nil {
		t.Fatal(err)
	}
	for step, wanted := range map[int][]string{
		20: {
			"BFS 20 still searching", "Bidirectional BFS 10 ✓ 5 moves", "A* (Manhattan) 5 ✓ 5 moves",
			"3 + 2 moves deep takes 10 expansions, and 5 deep takes more than 20.",
			"Manhattan (h = 5 here) takes 5 expansions, and misplaced tiles (h = 4) takes 6.",
		},
		34: {"BFS 34 ✓ 5 moves", "and 5 deep takes 34.", "A* (Manhattan) finished first, after 5 expansions."},
	} {
		text := drawtest.ReadPDF(t, RaceItem(race, step))[0].Text()
		for _, want := range wanted {
			if !strings.Contains(text, want) {
				t.Errorf("step %d lacks %q: %s", step, want, text)
			}
		}
	}
}

func smallRace(t *testing.T) *Race {
	var puzzle model.Puzzle
	err := errors.Join(puzzle.Start.UnmarshalText([]byte("4 5 0/1 2 3")), puzzle.Goal.UnmarshalText([]byte("1 2 3/4 5 0")))
	if err != nil {
		t.Fatal(err)
	}
	race, err := RunRace(t.Context(), puzzle, DefaultMethods(model.UnitCost), 0)
	if err != nil {
		t.Fatal(err)
	}
	return race
}

func TestAFrameIsTheSameHoweverItWasReached(t *testing.T) {
	race := smallRace(t)
	var used raster.Painter
	for _, step := range []int{10, 50, race.Length(), 20, 0, 30} {
		f := RaceFigure(race, step, figure.Point{X: 1106, Y: 511})
		paint := func(p *raster.Painter) []byte {
			return p.Paint(&f, figure.Camera{Centre: f.Drawn.Centre(), Scale: 0.5}, palette.Light, image.Pt(553, 255)).Pix
		}
		if !bytes.Equal(paint(&used), paint(new(raster.Painter))) {
			t.Errorf("step %d shows something of the frames before it", step)
		}
	}
}

func TestVectorFilesHoldTheDotsAsOneImage(t *testing.T) {
	item := RaceItem(smallRace(t), 50)
	for format, mark := range map[export.Format]string{export.SVG: "data:image/png;", export.PDF: "/Subtype /Image"} {
		data, err := item.Encode(t.Context(), format)
		if n := bytes.Count(data, []byte(mark)); err != nil || n != 1 {
			t.Errorf("%s has %d images: %v", format, n, err)
		}
	}
}
