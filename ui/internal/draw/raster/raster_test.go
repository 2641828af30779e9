package raster

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/trace/tracetest"
)

// view is the tree's room in a window of 1280×720.
var view = figure.Point{X: 660, Y: 476}

func paintStep(p *Painter, record *trace.Record, step int) *image.RGBA {
	f := figure.Search(record.At(step), figure.Options{Selected: trace.None}, view)
	return p.Paint(&f, f.Follow(view, 1), palette.Light, image.Pt(int(view.X), int(view.Y)))
}

func TestAnyWalkEndsOnTheSamePictureAsGoingStraightThere(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, algorithm := range []solver.Algorithm{solver.AStar, solver.BidirectionalBFS} {
		options := solver.Options{Algorithm: algorithm}
		walked, walker, step := tracetest.Record(t, tracetest.Sample, options), new(Painter), 0
		for range 12 {
			step = []int{min(step+1, walked.Length()), max(step-1, 0), rng.IntN(walked.Length() + 1)}[rng.IntN(3)]
			if !slices.Equal(paintStep(walker, walked, step).Pix, paintStep(new(Painter), tracetest.Record(t, tracetest.Sample, options), step).Pix) {
				t.Fatalf("%s: step %d depends on the way there", algorithm, step)
			}
		}
	}
}

func TestShapesLandWhereTheCameraSeesThem(t *testing.T) {
	f := figure.Figure{Boxes: []figure.Box{{Rect: figure.Rect{Max: figure.Point{X: 10, Y: 10}}, Radius: 2, Fill: palette.Good}}}
	picture := new(Painter).Paint(&f, figure.Camera{Scale: 2}, palette.Dark, image.Pt(100, 100))
	for at, role := range map[image.Point]palette.Role{{60, 60}: palette.Good, {68, 60}: palette.Good, {72, 60}: palette.Card, {45, 60}: palette.Card} {
		if got := color.NRGBAModel.Convert(picture.At(at.X, at.Y)); got != palette.Dark.Color(role) {
			t.Errorf("%v is %v, want %s", at, got, role)
		}
	}
}
