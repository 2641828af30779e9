// Package chart builds the app's charts on gonum/plot. It knows nothing of Fyne.
package chart

import (
	"image"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/typeface"
	"slidewise/ui/internal/words"
)

// Chart makes a plot in a palette's colours.
type Chart func(palette.Palette) *plot.Plot

// Picture is a chart in pixels.
type Picture struct {
	Image image.Image
	// Area is the part of Image that holds the data, whose x runs from MinX to MaxX.
	Area       image.Rectangle
	MinX, MaxX float64
}

// Render draws a chart, with that many pixels to each unit of its text sizes and line widths.
func (c Chart) Render(colours palette.Palette, width, height int, scale float64) Picture {
	p := c(colours)
	dpi := math.Round(scale * float64(vg.Inch))
	pixel := vg.Inch / vg.Length(dpi)
	canvas := vgimg.NewWith(vgimg.UseWH(vg.Length(width)*pixel, vg.Length(height)*pixel), vgimg.UseDPI(int(dpi)),
		vgimg.UseBackgroundColor(p.BackgroundColor))
	page := draw.Crop(draw.New(canvas), 0, -4, 2, -2) // room for what hangs over the plot's edges
	page.Canvas = typeface.OutlineCanvas{Canvas: canvas}
	p.Draw(page)
	data := p.DataCanvas(page)
	area := image.Rect(int(data.Min.X.Dots(dpi)), height-int(data.Max.Y.Dots(dpi)), int(data.Max.X.Dots(dpi)),
		height-int(data.Min.Y.Dots(dpi)))
	return Picture{canvas.Image(), area, p.X.Min, p.X.Max}
}

var inter = typeface.Font(14, false)

func typesetter() text.Handler { return text.Plain{Fonts: typeface.Cache()} }

// TextStyle is that of a chart's own text, in the colour of a role.
func TextStyle(colours palette.Palette, role palette.Role) text.Style {
	return text.Style{Color: colours.Color(role), Font: inter, Handler: typesetter()}
}

// NewPlot returns quiet axes with a level line at each tick.
func NewPlot(colours palette.Palette, xLabel string) *plot.Plot {
	p := NewPlotWithoutGrid(colours, xLabel)
	p.Add(&plotter.Grid{Horizontal: GridLine(colours)})
	return p
}

// GridLine is the style of a faint line behind the data.
func GridLine(colours palette.Palette) draw.LineStyle {
	return draw.LineStyle{Color: colours.Color(palette.Border), Width: 1}
}

// UseLogScale marks each power of ten. The axis must not go below 1.
func UseLogScale(axis *plot.Axis) {
	axis.Scale = plot.LogScale{}
	axis.Tick.Marker = plot.TickerFunc(func(_, high float64) []plot.Tick {
		var ticks []plot.Tick
		for value := 1.0; value <= high; value *= 10 {
			ticks = append(ticks, plot.Tick{Value: value, Label: words.CompactNumber(int(value))})
		}
		return ticks
	})
}

// NewPlotWithoutGrid returns quiet axes for whole numbers, with no frame.
func NewPlotWithoutGrid(colours palette.Palette, xLabel string) *plot.Plot {
	p := plot.New()
	p.BackgroundColor = colours.Color(palette.Card)
	p.X.Label.Text, p.X.Label.Padding = xLabel, 4
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Width, axis.Padding = 0, 4
		axis.Tick.Width, axis.Tick.Length, axis.Tick.Marker = 0, 0, plot.TickerFunc(wholeTicks)
		for _, style := range []*text.Style{&axis.Label.TextStyle, &axis.Tick.Label} {
			style.Color, style.Font, style.Handler = colours.Color(palette.Muted), inter, typesetter()
		}
	}
	p.Legend.TextStyle = TextStyle(colours, palette.Ink)
	p.Legend.Top, p.Legend.Padding, p.Legend.ThumbnailWidth = true, 4, 28
	return p
}

// wholeTicks marks a few round numbers; the default would put half a move on a short axis.
func wholeTicks(low, high float64) []plot.Tick {
	var ticks []plot.Tick
	step := tickStep(high - low)
	for value := math.Ceil(low/step) * step; value <= high; value += step {
		ticks = append(ticks, plot.Tick{Value: value, Label: tickLabel(value, high)})
	}
	return ticks
}

// tickLabel shortens the numbers of a long axis, which would run together.
func tickLabel(value, high float64) string {
	if high >= 20_000 {
		return words.CompactNumber(int(value))
	}
	return words.Number(int64(value))
}

func tickStep(span float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 5 * power} {
			if span <= 6.5*step {
				return step
			}
		}
	}
}

// MostPoints is about as many as a chart has pixels for.
const MostPoints = 400
