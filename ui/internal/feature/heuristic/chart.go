package heuristic

import (
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"slidewise/model"
	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/draw/palette"
)

// AuditChart plots h against the true distance. A dot grows with the boards that it stands for,
// and an overestimate is a square.
func AuditChart(report Report) chart.Chart {
	return func(colours palette.Palette) *plot.Plot {
		p := chart.NewPlotWithoutGrid(colours, "true distance")
		p.Y.Label.Text, p.Y.Label.Padding = "estimate h", 4
		if report.Cost == model.TileCost {
			p.X.Label.Text = "true distance (the least cost)"
		}
		if report.Fractions {
			p.Y.Label.Text = "estimate h, rounded up"
		}
		farthest := float64(len(report.Counts) - 1)
		exact := &plotter.Line{
			XYs:       plotter.XYs{{}, {X: farthest, Y: farthest}},
			LineStyle: draw.LineStyle{Color: colours.Color(palette.Muted), Width: 1.5, Dashes: []vg.Length{5, 5}},
		}
		dots := auditDots{report.Counts, colours}
		p.Add(exact, dots)
		p.Legend.Left = true
		p.Legend.Add("h = true distance", exact)
		p.Legend.Add("boards (larger: more)", &plotter.Scatter{GlyphStyle: dots.style(false, 4)})
		if report.Overestimates > 0 {
			p.Legend.Add("overestimates", &plotter.Scatter{GlyphStyle: dots.style(true, 4)})
		}
		return p
	}
}

type auditDots struct {
	counts  [][]int
	colours palette.Palette
}

func (d auditDots) DataRange() (minX, maxX, minY, maxY float64) {
	for _, byH := range d.counts {
		maxY = max(maxY, float64(len(byH)))
	}
	return -0.5, float64(len(d.counts)) - 0.5, -0.5, maxY
}

func (d auditDots) style(over bool, radius vg.Length) draw.GlyphStyle {
	if over {
		return draw.GlyphStyle{Color: d.colours.Color(palette.Bad), Radius: max(radius, 3), Shape: draw.BoxGlyph{}}
	}
	return draw.GlyphStyle{Color: d.colours.Color(palette.H), Radius: radius, Shape: draw.CircleGlyph{}}
}

func (d auditDots) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	most := 1
	for _, byH := range d.counts {
		for _, count := range byH { // with tile costs, a distance may have no board
			most = max(most, count)
		}
	}
	largest := max(2, min(12, 0.62*min(x(1)-x(0), y(1)-y(0))))
	for distance, byH := range d.counts {
		for h, count := range byH {
			if count > 0 {
				radius := largest * vg.Length(0.3+0.7*math.Log1p(float64(count))/math.Log1p(float64(most)))
				c.DrawGlyph(d.style(h > distance, radius), vg.Point{X: x(float64(distance)), Y: y(float64(h))})
			}
		}
	}
}
