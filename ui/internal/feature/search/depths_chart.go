package search

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"

	"slidewise/solver"
	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// DepthsChart has each side's nodes by depth, at one step of a search:
// solid where expanded, pale and outlined where not.
func DepthsChart(frame *trace.Frame) chart.Chart {
	return func(colours palette.Palette) *plot.Plot {
		p := chart.NewPlot(colours, "depth")
		p.Y.Label.Text, p.Y.Label.Padding, p.Legend.Left = "nodes", 4, true
		sides := frame.Depths[:frame.Traits.Sides]
		unexpanded := words.Unexpanded(frame.Traits)
		for side, layers := range sides {
			strongRole, washRole := figure.SideColours(solver.Side(side))
			strong, wash := colours.Color(strongRole), colours.Color(washRole)
			all := &plotter.Histogram{FillColor: wash, LineStyle: draw.LineStyle{Color: strong, Width: 1}}
			taken := &plotter.Histogram{FillColor: strong}
			perBar := len(layers)/chart.MostPoints + 1
			width := 0.8 * float64(perBar) / float64(len(sides))
			for i, bin := range trace.BinLayers(layers, perBar) {
				left := float64(i*perBar) - 0.4 + float64(side)*width
				bar := plotter.HistogramBin{Min: left, Max: left + width, Weight: float64(bin.Taken)}
				whole := bar
				whole.Weight += float64(bin.Waiting)
				if whole.Weight > 0 {
					all.Bins, taken.Bins = append(all.Bins, whole), append(taken.Bins, bar)
				}
			}
			p.Add(all, taken)
			name := ""
			if frame.TwoSided() {
				name = words.Side(solver.Side(side)) + ": "
			}
			p.Legend.Add(name+"expanded", taken)
			p.Legend.Add(name+unexpanded, all)
		}
		p.Y.Min, p.Y.Max = 0, p.Y.Max*(1+0.2*float64(len(sides))) // room for the legend
		return p
	}
}
