package worksheet

import (
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/typeface"
)

const (
	margin   = 42
	bodySize = 9.5
	leading  = 1.36 // from line to line, as a share of the text size
)

// page is filled from the top down.
type page struct {
	figure.Figure
	right, bottom float64 // the margins
	y             float64 // where the empty part begins
}

// newPage begins with a title and a subtitle on the left, and a label on the right.
func newPage(paper Paper, title, subtitle, label string) *page {
	p := &page{right: paper.X - margin, bottom: paper.Y - margin, y: margin + 28}
	if subtitle != "" {
		p.y += 18
	}
	p.fitted(margin, margin+8, p.width()-125, title, 19, true)
	p.fitted(margin, margin+30, p.width(), subtitle, 11, false)
	p.Texts = append(p.Texts, figure.Text{At: figure.Point{X: p.right, Y: margin + 10}, Text: label, Size: 13, Role: palette.Accent, Align: figure.Trailing, Bold: true})
	return p
}

func (p *page) width() float64 { return p.right - margin }

func (p *page) text(x, y float64, text string, size float64, role palette.Role, bold bool) {
	p.Texts = append(p.Texts, figure.Text{At: figure.Point{X: x, Y: y}, Text: text, Size: size, Role: role, Bold: bold})
}

// fitted writes one line, smaller if it would be too wide.
func (p *page) fitted(x, y, width float64, text string, size float64, bold bool) {
	if text != "" {
		p.text(x, y, text, size*min(1, width/typeface.Width(text, size, bold)), palette.Ink, bold)
	}
}

func wrap(text string, width, size float64) []string {
	return typeface.Wrap(text, width, func(line string) float64 { return typeface.Width(line, size, false) })
}

// paragraph writes from x to the right margin, and moves down.
func (p *page) paragraph(x float64, text string, size float64, role palette.Role) {
	for _, line := range wrap(text, p.right-x, size) {
		p.text(x, p.y+size*leading/2, line, size, role, false)
		p.y += size * leading
	}
}

func (p *page) rule(from, to, y float64, role palette.Role) {
	p.Over = append(p.Over, figure.Line{From: figure.Point{X: from, Y: y}, To: figure.Point{X: to, Y: y}, Pen: figure.Pen{Role: role, Width: 0.6}})
}

func rect(left, top, right, bottom float64) figure.Rect {
	return figure.Rect{Min: figure.Point{X: left, Y: top}, Max: figure.Point{X: right, Y: bottom}}
}
