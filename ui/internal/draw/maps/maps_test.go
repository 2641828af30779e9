package maps_test

import (
	"bytes"
	"errors"
	"image"
	"reflect"
	"slices"
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/course/atlas"
	"slidewise/ui/internal/course/study"
	"slidewise/ui/internal/course/trace"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/maps"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/raster"
	"slidewise/ui/internal/words"
)

var stage = figure.Point{X: 1106, Y: 511}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func puzzleOf(start, goal string) (puzzle model.Puzzle) {
	err := errors.Join(puzzle.Start.UnmarshalText([]byte(start)), puzzle.Goal.UnmarshalText([]byte(goal)))
	return must(puzzle, err)
}

var textbook, small = puzzleOf("7 2 4/5 0 6/8 3 1", "0 1 2/3 4 5/6 7 8"), puzzleOf("4 5 0/1 2 3", "1 2 3/4 5 0")

func recordOf(t testing.TB, puzzle model.Puzzle, options solver.Options) *trace.Record {
	return must(trace.Replay(t.Context(), puzzle, options, must(solver.Solve(t.Context(), puzzle, options))))
}

func paint(p *raster.Painter, f figure.Figure, scale float64) *image.RGBA {
	return p.Paint(&f, figure.Camera{Centre: f.Drawn.Centre(), Scale: scale}, palette.Light, image.Pt(int(stage.X*scale), int(stage.Y*scale)))
}

func TestAFrameIsTheSameHoweverItWasReached(t *testing.T) {
	race := must(atlas.RunRace(t.Context(), small, study.DefaultMethods(), 0))
	var used raster.Painter
	for _, step := range []int{10, 50, race.Length(), 20, 0, 30} {
		f := maps.Race(race, step, stage)
		if !bytes.Equal(paint(&used, f, 0.5).Pix, paint(new(raster.Painter), f, 0.5).Pix) {
			t.Errorf("step %d shows something of the frames before it", step)
		}
	}
}

func TestAHiddenPlotIsThatOfASearchThatEndsThere(t *testing.T) {
	const step = 5
	whole := must(atlas.Plot(t.Context(), recordOf(t, small, solver.Options{Algorithm: solver.BFS})))
	cut := *whole
	cut.Expansions, cut.Corner, cut.Solution, cut.Sides[0] = step, atlas.Place{}, nil, whole.Sides[0].Until(step)
	hidden := maps.Options{FutureHidden: true}
	if !reflect.DeepEqual(maps.Map(whole, step, hidden, stage), maps.Map(&cut, step, hidden, stage)) {
		t.Error("the plot depends on later steps")
	}
}

func TestPointingAtTheStartShowsIt(t *testing.T) {
	record := recordOf(t, small, solver.Options{Algorithm: solver.AStar})
	s := must(atlas.SpreadOf(t.Context(), record))
	start := maps.Map(s, 1, maps.Options{}, stage).Clouds[0].At(s.Map.Places[0])
	f := maps.Pointed(s, record, 1, maps.Options{}, stage, start)
	var texts []string
	for _, text := range f.Texts[len(f.Texts)-8:] {
		texts = append(texts, text.Text)
	}
	if want := []string{"4", "5", "1", "2", "3", "Expansion 1", "0 from the start", "21 from the goal"}; !slices.Equal(texts, want) {
		t.Errorf("got %q", texts)
	}
}

func TestVectorFilesHoldTheDotsAsOneImage(t *testing.T) {
	item := export.Race(must(atlas.RunRace(t.Context(), small, study.DefaultMethods(), 0)), 50)
	for format, mark := range map[export.Format]string{export.SVG: "data:image/png;", export.PDF: "/Subtype /Image"} {
		if n := bytes.Count(must(item.Encode(t.Context(), format)), []byte(mark)); n != 1 {
			t.Errorf("%s has %d images", format, n)
		}
	}
}

// BenchmarkMapReady takes the largest graph search from its record to its last frame.
func BenchmarkMapReady(b *testing.B) {
	record := recordOf(b, textbook, solver.Options{Algorithm: solver.BFS})
	for b.Loop() {
		s := must(atlas.SpreadOf(b.Context(), record))
		paint(new(raster.Painter), maps.Map(s, s.Length(), maps.Options{}, stage), 1.125)
	}
}

func BenchmarkRace(b *testing.B) {
	race := must(atlas.RunRace(b.Context(), textbook, study.DefaultMethods(), 0))
	b.Run("ready", func(b *testing.B) {
		for b.Loop() {
			must(atlas.RunRace(b.Context(), textbook, study.DefaultMethods(), 0))
		}
	})
	for screen, scale := range map[string]float64{"720p": 1.125, "1080p": 1.6875} {
		// Playing goes forwards through the crowded end. Seeking goes backwards, which begins the dots afresh.
		for name, by := range map[string]int{"frame": 300, "seek": -1} {
			b.Run(name+"/"+screen, func(b *testing.B) {
				var painter raster.Painter
				step := 100_000
				paint(&painter, maps.Race(race, step, stage), scale)
				for b.Loop() {
					step += by
					if step > race.Length() || step < 100_000 {
						step = 100_000 + max(0, -by)*(race.Length()-100_000)
					}
					paint(&painter, maps.Race(race, step, stage), scale)
				}
			})
		}
	}
}

func TestTheUsualRaceTellsItsStoryInNumbers(t *testing.T) {
	race := must(atlas.RunRace(t.Context(), small, study.DefaultMethods(), 0))
	for step, want := range map[int][]string{
		149: nil,
		160: {"Layers grow, so halves are cheap: 11 + 10 moves deep takes 150 expansions, and 21 deep takes more than 160."},
		359: {
			"Layers grow, so halves are cheap: 11 + 10 moves deep takes 150 expansions, and 21 deep takes 359.",
			"The heuristic decides how much is searched: Manhattan (h = 5 here) takes 170 expansions, and misplaced tiles (h = 5) takes 282.",
		},
	} {
		if got := words.RaceFindings(race, step); !slices.Equal(got, want) {
			t.Errorf("at %d: got %q", step, got)
		}
	}
}
