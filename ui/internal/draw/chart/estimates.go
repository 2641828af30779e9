package chart

import (
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"slidewise/ui/internal/draw/palette"
)

// mostPoints is about as many as a chart has pixels for.
const mostPoints = 400

// Estimates shows a heuristic's value at each board of a path, against the moves left if asked to.
func Estimates(heuristic string, h []int, withMovesLeft bool) Chart {
	return func(colours palette.Palette) *plot.Plot {
		p, moves := newPlot(colours, "move"), len(h)-1
		top := float64(slices.Max(h)) * 1.25 // room for the legend
		if withMovesLeft {
			left := &plotter.Line{
				XYs:       plotter.XYs{{X: 0, Y: float64(moves)}, {X: float64(moves), Y: 0}},
				LineStyle: draw.LineStyle{Color: colours.Color(palette.Muted), Width: 2, Dashes: []vg.Length{5, 5}},
			}
			p.Add(left)
			p.Legend.Add("moves left", left)
			top = float64(max(moves, slices.Max(h))) * 1.05
		}
		estimate := &plotter.Line{LineStyle: draw.LineStyle{Color: colours.Color(palette.Accent), Width: 3}}
		points := min(moves, mostPoints)
		for i := range points + 1 {
			move := i * moves / max(points, 1)
			estimate.XYs = append(estimate.XYs, plotter.XY{X: float64(move), Y: float64(h[move])})
		}
		if points > mostPoints/2 {
			estimate.Width = 1.25
		}
		p.Add(estimate)
		p.Legend.Add("h ("+heuristic+")", estimate)
		p.Y.Min, p.Y.Max = 0, top
		return p
	}
}
