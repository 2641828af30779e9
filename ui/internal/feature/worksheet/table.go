package worksheet

import (
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
)

const (
	tableSize  = 8.5
	cellMargin = 5
)

// table has its text wrapped to its columns. A row is cells, and a cell is lines.
type table struct {
	widths   []float64
	headings [][]string
	rows     [][][]string
}

// draw continues a page with the table, and begins as many more as it needs. It returns them all.
func (t table) draw(p *page, begin func() *page) (pages []figure.Figure) {
	for i, row := range t.rows {
		turns := p.y+rowHeight(row) > p.bottom
		if turns {
			pages = append(pages, p.Figure)
			p = begin()
		}
		if turns || i == 0 {
			band := rect(margin, p.y, p.right, p.y+rowHeight(t.headings))
			p.Boxes = append(p.Boxes, figure.Box{Rect: band, Fill: palette.Well})
			p.row(t.headings, t.widths, true)
		}
		p.row(row, t.widths, false)
	}
	return append(pages, p.Figure)
}

func (t table) height() float64 {
	height := rowHeight(t.headings)
	for _, row := range t.rows {
		height += rowHeight(row)
	}
	return height
}

func rowHeight(cells [][]string) float64 {
	lines := 1
	for _, cell := range cells {
		lines = max(lines, len(cell))
	}
	return float64(lines)*tableSize*leading + cellMargin
}

func (p *page) row(cells [][]string, widths []float64, isHeading bool) {
	x := float64(margin + cellMargin)
	for column, cell := range cells {
		for i, line := range cell {
			y := p.y + cellMargin/2.0 + (float64(i)+0.5)*tableSize*leading
			p.fitted(x, y, widths[column]-2*cellMargin, line, tableSize, isHeading || column == 0)
		}
		x += widths[column]
	}
	p.y += rowHeight(cells)
	p.rule(margin, p.right, p.y, palette.Border)
}
