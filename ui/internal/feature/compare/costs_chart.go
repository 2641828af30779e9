package compare

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"slidewise/solver"
	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/words"
)

// CostsChart has a bar for the nodes that each run expanded, as long as that count. A run that was stopped is hollow.
func CostsChart(runs []Run) chart.Chart {
	return func(colours palette.Palette) *plot.Plot {
		p := chart.NewPlotWithoutGrid(colours, "boards expanded")
		var names plot.ConstantTicks
		for i, run := range runs {
			names = append(names, plot.Tick{Value: float64(-i), Label: MethodLabel(run.Method) + " "})
		}
		p.Y.Tick.Marker, p.Y.Tick.Label.Color, p.Y.Tick.Label.Font.Size = names, colours.Color(palette.Ink), 15
		p.Add(&plotter.Grid{Vertical: chart.GridLine(colours)}, costBars{runs, colours})
		return p
	}
}

type costBars struct {
	runs    []Run
	colours palette.Palette
}

func (b costBars) DataRange() (minX, maxX, minY, maxY float64) {
	maxX = 1
	for _, run := range b.runs {
		maxX = max(maxX, float64(run.Result.Expanded))
	}
	return 0, 1.15 * maxX, 0.5 - float64(len(b.runs)), 0.5 // with room for the numbers
}

func (b costBars) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	style := chart.TextStyle(b.colours, palette.Ink)
	style.Font.Size, style.YAlign = 15, text.YCenter
	for i, run := range b.runs {
		if run.Result.Status == "" {
			continue
		}
		middle, half := y(float64(-i)), min(28, (y(0)-y(-1))*0.34)
		left, right := x(0), x(float64(run.Result.Expanded))
		bar := []vg.Point{
			{X: left, Y: middle - half}, {X: right, Y: middle - half}, {X: right, Y: middle + half},
			{X: left, Y: middle + half},
		}
		colour, label := b.colours.Color(palette.Accent), words.Number(run.Result.Expanded)
		if run.Result.Status == solver.Stopped {
			c.StrokeLines(draw.LineStyle{Color: colour, Width: 2, Dashes: []vg.Length{5, 4}}, append(bar, bar[0]))
			label = "over " + words.CompactNumber(int(run.Result.Expanded))
		} else {
			c.FillPolygon(colour, bar)
		}
		c.FillText(style, vg.Point{X: right + 7, Y: middle + 1}, label)
	}
}
