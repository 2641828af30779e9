package compare

import (
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"slidewise/model"
	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/draw/palette"
)

var markers = []draw.GlyphDrawer{
	draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}, draw.RingGlyph{}, draw.SquareGlyph{},
	draw.TriangleGlyph{}, draw.CrossGlyph{}, draw.PlusGlyph{},
}

// MeansChart draws a line for each method of an experiment, each with its own marker.
func MeansChart(table Table, measure Measure) chart.Chart {
	return func(colours palette.Palette) *plot.Plot {
		p := chart.NewPlot(colours, "solution depth")
		if table.Cost != model.UnitCost { // a cheapest solution may lie deeper
			p.X.Label.Text = "fewest moves"
		}
		for m, method := range table.Methods {
			var points plotter.XYs
			for d := range table.Depths {
				if mean, done := table.At(d, m); done && mean.Stopped == "" {
					points = append(points, plotter.XY{X: float64(mean.Depth), Y: max(1, measure.Of(mean))})
				}
			}
			line := &plotter.Line{XYs: points, LineStyle: draw.LineStyle{Color: colours.Series(m), Width: 2}}
			marks := &plotter.Scatter{
				XYs:        points,
				GlyphStyle: draw.GlyphStyle{Color: line.Color, Radius: 4, Shape: bold{markers[m%len(markers)]}},
			}
			if len(points) > 0 {
				p.Add(line, marks)
			}
			p.Legend.Add(MethodLabel(method), line, marks)
		}
		p.X.Min, p.X.Max, p.Y.Min = 0, 2, 1
		for _, depth := range table.Depths {
			p.X.Max = float64(depth)
		}
		if measure == BranchingFactor {
			p.Y.Max, p.Y.Tick.Marker = max(2, 1.1*p.Y.Max), plot.TickerFunc(quarterTicks)
		} else {
			chart.UseLogScale(&p.Y)
			p.Y.Max, p.Legend.Left = max(100, 4*p.Y.Max), true
		}
		return p
	}
}

func quarterTicks(low, high float64) []plot.Tick {
	var ticks []plot.Tick
	for value := low; value <= high; value += 0.25 * float64(int(high-low)/2+1) {
		ticks = append(ticks, plot.Tick{Value: value, Label: strconv.FormatFloat(value, 'f', 2, 64)})
	}
	return ticks
}

// bold draws an outlined marker several times over, since gonum gives it a hairline.
type bold struct{ draw.GlyphDrawer }

func (b bold) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	for range 4 {
		b.GlyphDrawer.DrawGlyph(c, style, at)
		style.Radius -= 0.35
	}
}
