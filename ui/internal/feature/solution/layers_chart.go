package solution

import (
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"slidewise/solver"
	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/draw/palette"
)

// Layers stands each layer of a breadth-first search over the board of the
// solution that lies in it, so that two sides rise towards their meeting.
func Layers(result solver.Result, xLabel string) chart.Chart {
	return func(colours palette.Palette) *plot.Plot {
		p := chart.NewPlot(colours, xLabel)
		p.Add(layerBars{result, colours})
		return p
	}
}

type layerBars struct {
	solver.Result
	colours palette.Palette
}

func (b layerBars) DataRange() (minX, maxX, minY, maxY float64) {
	for _, tree := range b.Trees {
		maxY = max(maxY, 1.05*float64(slices.Max(tree.Layers)))
	}
	return -0.5, float64(max(len(b.Moves), len(b.Trees[solver.FromStart].Layers)-1)) + 0.5, 0, maxY
}

// Plot fills the start's bars and outlines the goal's. At the meeting they share a place.
func (b layerBars) Plot(c draw.Canvas, p *plot.Plot) {
	const half = 0.4
	twoSided := b.Algorithm.Traits().Sides == 2
	x, y := p.Transforms(&c)
	bar := func(from, to float64, size int64) []vg.Point {
		top := max(y(float64(size)), y(0)+1.5) // the smallest layers stay visible
		return []vg.Point{{X: x(from), Y: y(0)}, {X: x(from), Y: top}, {X: x(to), Y: top}, {X: x(to), Y: y(0)},
			{X: x(from), Y: y(0)}}
	}
	for move, size := range b.Trees[solver.FromStart].Layers {
		right := float64(move) + half
		if twoSided {
			right = min(right, float64(b.Meeting))
		}
		c.FillPolygon(b.colours.Color(palette.Accent), bar(float64(move)-half, right, size))
	}
	if !twoSided {
		return
	}
	for depth, size := range b.Trees[solver.FromGoal].Layers {
		move := float64(len(b.Moves) - depth)
		outline := bar(max(move-half, float64(b.Meeting)), move+half, size)
		c.FillPolygon(b.colours.Color(palette.SecondWash), outline)
		c.StrokeLines(draw.LineStyle{Color: b.colours.Color(palette.Second), Width: 1.5}, outline)
	}
}
