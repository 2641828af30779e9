package chart

import (
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"slidewise/ui/internal/palette"
)

// Estimates sets a heuristic's value at each board of a path against the moves left.
func Estimates(heuristic string, h []int) Chart {
	return func(colours palette.Palette) *plot.Plot {
		moves := float64(len(h) - 1)
		left := &plotter.Line{
			XYs:       plotter.XYs{{X: 0, Y: moves}, {X: moves, Y: 0}},
			LineStyle: draw.LineStyle{Color: colours.Color(palette.Muted), Width: 2, Dashes: []vg.Length{5, 5}},
		}
		estimate := &plotter.Line{LineStyle: draw.LineStyle{Color: colours.Color(palette.Accent), Width: 3}}
		for move, value := range h {
			estimate.XYs = append(estimate.XYs, plotter.XY{X: float64(move), Y: float64(value)})
		}

		p := newPlot(colours, "move")
		p.Add(left, estimate)
		p.Legend.Add("moves left", left)
		p.Legend.Add("h ("+heuristic+")", estimate)
		p.Y.Max = 1.05 * max(moves, float64(slices.Max(h)))
		return p
	}
}
