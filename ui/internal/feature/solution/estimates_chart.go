package solution

import (
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/draw/palette"
)

// Estimates shows a heuristic's value at each board of a path, against the true distances unless those are nil.
func Estimates(heuristic string, h []float64, distances []int) chart.Chart {
	return func(colours palette.Palette) *plot.Plot {
		p := chart.NewPlot(colours, "move")
		top := slices.Max(h)
		if distances != nil {
			truth := &plotter.Line{XYs: sampled(distances),
				LineStyle: draw.LineStyle{Color: colours.Color(palette.Muted), Width: 2, Dashes: []vg.Length{5, 5}}}
			p.Add(truth)
			p.Legend.Add("true distance", truth)
			top = max(top, float64(slices.Max(distances)))
		}
		estimate := &plotter.Line{XYs: sampled(h), LineStyle: draw.LineStyle{Color: colours.Color(palette.H), Width: 3}}
		if len(h) > chart.MostPoints/4 {
			estimate.Width = 1.5
		}
		p.Add(estimate)
		p.Legend.Add("h ("+heuristic+")", estimate)
		p.Y.Min, p.Y.Max = 0, top*1.25                            // room for the legend
		if distances != nil && distances[0] == len(distances)-1 { // a shortest path leaves that corner free
			p.Y.Max = top * 1.05
		}
		return p
	}
}

// sampled has a point for each move, or for mostPoints of them, evenly spread.
func sampled[N int | float64](values []N) (line plotter.XYs) {
	moves := len(values) - 1
	points := min(moves, chart.MostPoints)
	for i := range points + 1 {
		move := i * moves / max(points, 1)
		line = append(line, plotter.XY{X: float64(move), Y: float64(values[move])})
	}
	return line
}
