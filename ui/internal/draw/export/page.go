package export

import (
	"bytes"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/typeface"
)

const (
	margin       = 14
	captionSize  = 13
	captionPitch = 18
)

// page is a picture on white, above a caption. Its lengths are points.
type page struct {
	size    figure.Point
	draw    func(c draw.Canvas)
	caption []string // paragraphs, the first of them a title
}

// EncodeFigure returns the file of a figure above its caption, for an item that needs more than Figure gives it.
func EncodeFigure(format Format, f figure.Figure, caption ...string) ([]byte, error) {
	return figurePage(f, caption...).encode(format)
}

func figurePage(f figure.Figure, caption ...string) page {
	return page{f.Drawn.Size(), func(c draw.Canvas) {
		painter{c, vg.Point{X: c.Min.X - vg.Length(f.Drawn.Min.X), Y: c.Max.Y + vg.Length(f.Drawn.Min.Y)}}.paint(f)
	}, caption}
}

func chartPage(c chart.Chart, caption ...string) page {
	return page{figure.Point{X: 640, Y: 380}, c(Colours).Draw, caption}
}

func faceOf(size float64, bold bool) font.Face {
	return typeface.Cache().Lookup(typeface.Font(size, bold), vg.Length(size))
}

func (p page) captionLines(width float64) (lines []figure.Text) {
	for i, paragraph := range p.caption {
		if paragraph == "" {
			continue
		}
		face := faceOf(captionSize, i == 0)
		for _, text := range typeface.Wrap(paragraph, width, func(line string) float64 { return face.Width(line).Points() }) {
			line := figure.Text{
				At: figure.Point{Y: float64(len(lines)+1) * captionPitch}, Text: text, Size: captionSize,
				Role: palette.Muted,
			}
			if i == 0 {
				line.Role, line.Bold = palette.Ink, true
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// encode is the one drawing routine of all four formats.
func (p page) encode(format Format) ([]byte, error) {
	inner := max(p.size.X, 320)
	caption := p.captionLines(inner)
	foot := vg.Length(margin + (len(caption)+1)*captionPitch - captionSize)
	width, height := vg.Length(inner+2*margin), vg.Length(p.size.Y+margin)+foot
	title := "Slidewise figure"
	if len(p.caption) > 0 && p.caption[0] != "" {
		title = p.caption[0]
	}
	canvas, file := newCanvas(format, title, width, height)

	canvas.SetColor(Colours.Color(palette.Card))
	canvas.Fill(vg.Rectangle{Max: vg.Point{X: width, Y: height}}.Path())
	left := (width - vg.Length(p.size.X)) / 2
	p.draw(draw.Canvas{
		Canvas:    canvas,
		Rectangle: vg.Rectangle{Min: vg.Point{X: left, Y: foot}, Max: vg.Point{X: width - left, Y: height - margin}},
	})
	painter{canvas, vg.Point{X: margin, Y: foot}}.paint(figure.Figure{Texts: caption})

	var data bytes.Buffer
	_, err := file.WriteTo(&data)
	return data.Bytes(), err
}
