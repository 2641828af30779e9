package drawtest

import (
	"fmt"
	"image/color"
	"math"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"
)

// ReadPlot draws a plot and returns what it shows, with each place read off its axes. The legend is left out.
func ReadPlot(p *plot.Plot) (page Page) {
	var drawn recorder.Canvas
	canvas := draw.NewCanvas(&drawn, 640, 380)
	p.Legend = plot.NewLegend()
	p.Draw(canvas)
	area := p.DataCanvas(canvas)
	place := func(at vg.Point) Point {
		from, size := at.Sub(area.Min), area.Size()
		return Point{valueAt(p.X, float64(from.X/size.X)), valueAt(p.Y, float64(from.Y/size.Y))}
	}
	var colour color.NRGBA
	add := func(path vg.Path, filled bool) {
		shape := Shape{Filled: filled, Colour: colour}
		for _, part := range path {
			if part.Type != vg.CloseComp {
				shape.Points = append(shape.Points, place(part.Pos))
			}
		}
		page.Shapes = append(page.Shapes, shape)
	}
	for _, action := range drawn.Actions {
		switch a := action.(type) {
		case *recorder.SetColor:
			if a.Color != nil {
				colour = color.NRGBAModel.Convert(a.Color).(color.NRGBA)
			}
		case *recorder.Fill:
			add(a.Path, true)
		case *recorder.Stroke:
			add(a.Path, false)
		case *recorder.FillString:
			page.Texts = append(page.Texts, Text{place(a.Point), a.String, a.Size.Points()})
		}
	}
	return page
}

// valueAt returns the value at a share of an axis's length, to two decimals.
func valueAt(axis plot.Axis, share float64) float64 {
	value := axis.Min + share*(axis.Max-axis.Min)
	if _, isLog := axis.Scale.(plot.LogScale); isLog {
		value = axis.Min * math.Pow(axis.Max/axis.Min, share)
	}
	return float64(int(math.Round(100*value))) / 100
}

// Bars writes each upright bar as its left, its right and its height: "0.6..1.4=3".
func Bars(shapes []Shape) string {
	var bars []string
	for _, shape := range shapes {
		low, high := shape.Bounds()
		bars = append(bars, fmt.Sprintf("%g..%g=%g", low.X, high.X, high.Y))
	}
	return strings.Join(bars, " ")
}

// Lines writes the points of each line: "[{0 2} {1 3}]".
func Lines(shapes []Shape) string {
	var lines []string
	for _, shape := range shapes {
		lines = append(lines, fmt.Sprint(shape.Points))
	}
	return strings.Join(lines, " ")
}
