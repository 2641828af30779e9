package worksheet

import (
	"fmt"
	"strings"

	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/typeface"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

const (
	tableSize  = 8.5
	cellMargin = 5
	// The tree is drawn no larger than this, and shrinks no further than that to share its page with the table.
	largestTree, smallestSharedTree = 0.8, 0.52
)

// key lays out the tree, and then the step table over as many pages as it needs.
func (s *Set) key(paper Paper, index int) (pages []figure.Figure) {
	search := s.Searches[index]
	begin := func() *page {
		p := newPage(paper, s.method(), s.students[index].Name, "Key to sheet "+words.Number(index+1))
		if s.students[index].Name == "" {
			p.y -= 18
		}
		setting := fmt.Sprintf("Seed %d, %d to %d expansions. %s", s.request.Seed, s.request.Expansions.Fewest,
			s.request.Expansions.Most, words.SettingCaption(search.Puzzle.Goal, search.Options))
		p.fitted(margin, p.bottom+12, p.width(), setting, 7, false)
		return p
	}
	p := begin()
	p.Boxes = append(p.Boxes, figure.Box{Rect: rect(margin, p.y, p.right, p.y+24), Radius: 5, Fill: palette.GoodWash})
	p.fitted(margin+9, p.y+12, p.width()-18, keyAnswer(search.Result), 10.5, true)
	p.y += 30
	p.paragraph(margin, keyLegend(search), 8, palette.Muted)
	p.y += 8

	table := layOutTable(search, p.width())
	room := figure.Point{X: p.width(), Y: p.bottom - p.y}
	tree := figure.Lettered(search, room)
	scale := min(largestTree, tree.ScaleToFit(room))
	shared := min(scale, tree.ScaleToFit(figure.Point{X: room.X, Y: room.Y - table.height() - 13}))
	sharesPage := shared >= min(scale, smallestSharedTree)
	if sharesPage {
		scale = shared
	}
	p.Place(tree, figure.Point{X: margin + (room.X-tree.Drawn.Size().X*scale)/2, Y: p.y}, scale)
	p.y += tree.Drawn.Size().Y*scale + 12

	for i, row := range table.rows {
		turns := p.y+rowHeight(row) > p.bottom || i == 0 && !sharesPage
		if turns {
			pages = append(pages, p.Figure)
			p = begin()
		}
		if turns || i == 0 {
			p.Boxes = append(p.Boxes, figure.Box{Rect: rect(margin, p.y, p.right, p.y+rowHeight(table.headings)), Fill: palette.Well})
			p.row(table.headings, table.widths, true)
		}
		p.row(row, table.widths, false)
	}
	return append(pages, p.Figure)
}

// stepTable has its text wrapped to its columns. A row is cells, and a cell is lines.
type stepTable struct {
	widths   []float64
	headings [][]string
	rows     [][][]string
}

func layOutTable(search *trace.Record, width float64) (t stepTable) {
	text := words.StepTable{Record: search, Notation: words.BlankMoves}
	for _, heading := range text.Headings() {
		t.headings = append(t.headings, []string{heading})
	}
	for step := range search.Length() + 1 {
		t.rows = append(t.rows, text.Cells(search.At(step)))
	}
	// The first columns are as wide as their text, and the lists share what is left.
	const firstList = 3
	for column := range firstList {
		widest := typeface.Width(t.headings[column][0], tableSize, true)
		for _, row := range t.rows {
			for _, line := range row[column] {
				widest = max(widest, typeface.Width(line, tableSize, false))
			}
		}
		t.widths = append(t.widths, widest+3*cellMargin)
		width -= t.widths[column]
	}
	if len(t.headings) == firstList+1 {
		t.widths = append(t.widths, width)
	} else {
		t.widths = append(t.widths, 0.6*width, 0.4*width)
	}
	for _, row := range t.rows {
		for column := firstList; column < len(row); column++ {
			row[column] = wrap(strings.Join(row[column], "\n"), t.widths[column]-2*cellMargin, tableSize)
		}
	}
	return t
}

func (t stepTable) height() float64 {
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
			p.text(x, p.y+cellMargin/2.0+(float64(i)+0.5)*tableSize*leading, line, tableSize, palette.Ink, isHeading || column == 0)
		}
		x += widths[column]
	}
	p.y += rowHeight(cells)
	p.rule(margin, p.right, p.y, palette.Border)
}
