package chart

import (
	"image/color"
	"strings"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"slidewise/ui/internal/draw/palette"
)

func TestAxesAreMarkedAtRoundNumbers(t *testing.T) {
	for high, want := range map[float64]string{
		2.5: "0 1 2", 31: "0 5 10 15 20 25 30", 4000: "0 1,000 2,000 3,000 4,000", 25_000: "0 5k 10k 15k 20k 25k",
	} {
		var labels []string
		for _, tick := range wholeTicks(0, high) {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("up to %v: got %s, want %s", high, got, want)
		}
	}
}

func TestAPicturesAreaIsWhereItsDataIs(t *testing.T) {
	ink := palette.Dark.Color(palette.Accent)
	picture := Chart(func(colours palette.Palette) *plot.Plot {
		p := NewPlotWithoutGrid(colours, "move")
		p.Add(&plotter.Histogram{Bins: []plotter.HistogramBin{{Min: 2, Max: 9, Weight: 5}}, FillColor: ink})
		return p
	}).Render(palette.Dark, 400, 300, 2)
	inked := func(x, y int) bool { return color.NRGBAModel.Convert(picture.Image.At(x, y)) == ink }
	in, out := picture.Area.Inset(2), picture.Area.Inset(-2)
	if !inked(in.Min.X, in.Min.Y) || !inked(in.Max.X, in.Max.Y) || inked(out.Min.X, in.Min.Y) ||
		inked(in.Min.X, out.Max.Y) {
		t.Errorf("a bar that fills the chart does not fill %v", picture.Area)
	}
	if size := picture.Image.Bounds().Size(); size.X != 400 || size.Y != 300 || picture.MinX != 2 || picture.MaxX != 9 {
		t.Errorf("the picture is %v, with x from %v to %v", size, picture.MinX, picture.MaxX)
	}
}
