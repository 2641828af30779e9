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
	// The tree is drawn no larger than this, and shrinks no further than that to share its page with the table.
	largestTree, smallestSharedTree = 0.8, 0.52
)

// keyPage begins a page of the key, with all that is needed to make the key again at its foot.
func (s *Set) keyPage(paper Paper, subtitle, label string) *page {
	p, r := newPage(paper, s.method(), subtitle, label), s.request
	setting := fmt.Sprintf("Seed %s, %d to %d expansions", r.Seed, r.Expansions.Fewest, r.Expansions.Most)
	if r.Versions > 0 {
		setting += ", " + words.Count(r.Versions, "version")
	}
	p.fitted(margin, p.bottom+12, p.width(), setting+". "+words.SettingCaption(r.Puzzle(), s.searches[0].Options), 7, false)
	return p
}

// key lays out the tree of a sheet's board, and then the step table over as many pages as it needs.
func (s *Set) key(paper Paper, sheet Sheet) []figure.Figure {
	search := sheet.Search
	begin := func() *page {
		if sheet.Version > 0 {
			return s.keyPage(paper, s.request.Course, "Key to version "+words.Number(sheet.Version))
		}
		return s.keyPage(paper, sheet.printed.Name, "Key to sheet "+words.Number(sheet.Number))
	}
	p := begin()
	p.Boxes = append(p.Boxes, figure.Box{Rect: rect(margin, p.y, p.right, p.y+24), Radius: 5, Fill: palette.GoodWash})
	p.fitted(margin+9, p.y+12, p.width()-18, keyAnswer(search), 10.5, true)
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

	if sharesPage {
		return table.draw(p, begin)
	}
	return append([]figure.Figure{p.Figure}, table.draw(begin(), begin)...)
}

func layOutTable(search *trace.Record, width float64) (t table) {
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
