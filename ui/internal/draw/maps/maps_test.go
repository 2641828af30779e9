package maps_test

import (
	"errors"
	"image"
	"reflect"
	"slices"
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/atlas"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/maps"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/raster"
	"slidewise/ui/internal/trace"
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

// BenchmarkMapReady takes the largest graph search from its record to its last frame.
func BenchmarkMapReady(b *testing.B) {
	record := recordOf(b, textbook, solver.Options{Algorithm: solver.BFS})
	for b.Loop() {
		s := must(atlas.SpreadOf(b.Context(), record))
		paint(new(raster.Painter), maps.Map(s, s.Length(), maps.Options{}, stage), 1.125)
	}
}
