package export

import (
	"gonum.org/v1/plot/vg"

	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/typeface"
)

// Colours is the palette of every export, whatever the window's.
const Colours = palette.Light

// painter draws a figure's shapes, whose y grows downwards, on a canvas, whose y grows upwards.
type painter struct {
	vg.Canvas
	origin vg.Point // where the figure's 0, 0 falls
}

func (p painter) point(x, y float64) vg.Point {
	return vg.Point{X: p.origin.X + vg.Length(x), Y: p.origin.Y - vg.Length(y)}
}

func (p painter) paint(f figure.Figure) {
	p.clouds(f.Clouds)
	p.lines(f.Lines)
	for _, box := range f.Boxes {
		path := p.rounded(box.Rect, box.Radius, box.Edge.Width/2)
		if box.Fill != "" {
			p.SetColor(Colours.Color(box.Fill))
			p.Fill(path)
		}
		p.stroke(path, box.Edge)
	}
	p.lines(f.Over)
	for _, text := range f.Texts {
		face := faceOf(text.Size, text.Bold)
		p.SetColor(Colours.Color(text.Role))
		p.FillString(face,
			p.point(text.At.X-float64(text.Align)*face.Width(text.Text).Points(), text.At.Y+text.Size*typeface.CapHeight/2),
			text.Text)
	}
}

func (p painter) lines(lines []figure.Line) {
	for _, line := range lines {
		var path vg.Path
		path.Move(p.point(line.From.X, line.From.Y))
		path.Line(p.point(line.To.X, line.To.Y))
		p.stroke(path, line.Pen)
	}
}

func (p painter) stroke(path vg.Path, pen figure.Pen) {
	if pen.Width == 0 {
		return
	}
	p.SetColor(Colours.Color(pen.Role))
	p.SetLineWidth(vg.Length(pen.Width))
	var dashes []vg.Length
	if pen.Dashed {
		dashes = []vg.Length{4.5, 3}
	}
	p.SetLineDash(dashes, 0)
	p.Stroke(path)
}

// rounded turns its corners by curves, which every format draws alike; arcs they do not.
func (p painter) rounded(r figure.Rect, radius, inset float64) (path vg.Path) {
	left, top, right, bottom := r.Min.X+inset, r.Min.Y+inset, r.Max.X-inset, r.Max.Y-inset
	radius = max(0, min(radius, (right-left)/2, (bottom-top)/2))
	corner := func(x, y, fromX, fromY, toX, toY float64) {
		const bend = 0.448 // what brings a cubic nearest to a quarter circle
		path.Line(p.point(x+fromX*radius, y+fromY*radius))
		path.CubeTo(p.point(x+fromX*radius*bend, y+fromY*radius*bend), p.point(x+toX*radius*bend, y+toY*radius*bend),
			p.point(x+toX*radius, y+toY*radius))
	}
	path.Move(p.point(left+radius, top))
	corner(right, top, -1, 0, 0, 1)
	corner(right, bottom, 0, -1, -1, 0)
	corner(left, bottom, 1, 0, 0, -1)
	corner(left, top, 0, 1, 1, 0)
	path.Close()
	return path
}
