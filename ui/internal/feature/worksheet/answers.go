package worksheet

import (
	"slices"
	"strconv"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/typeface"
)

type answerColumn struct {
	heading string
	cell    func(Sheet) string
}

var answerColumns = []answerColumn{
	{"Sheet", func(s Sheet) string { return strconv.Itoa(s.Number) }},
	{"Name", func(s Sheet) string { return s.printed.Name }},
	{"ID", func(s Sheet) string { return s.printed.ID }},
	{"Version", func(s Sheet) string {
		if s.Version == 0 {
			return ""
		}
		return strconv.Itoa(s.Version)
	}},
	{"Moves of the blank", func(s Sheet) string { return notation.FormatMoves(s.Search.Result.Moves) }},
	{"Cost", func(s Sheet) string {
		if s.Search.Puzzle.Cost == model.UnitCost {
			return ""
		}
		return strconv.Itoa(s.Search.Result.Cost)
	}},
	{"Expanded", func(s Sheet) string { return strconv.FormatInt(s.Search.Result.Expanded, 10) }},
	{"Generated", func(s Sheet) string { return strconv.FormatInt(s.Search.Result.Generated, 10) }},
}

// answers lays out a line for each sheet, with what should stand at its foot. A single sheet needs no list.
func (s *Set) answers(paper Paper) (pages []figure.Figure) {
	if len(s.Sheets) == 1 {
		return nil
	}
	const widestColumn = 170 // a longer name or answer is written smaller
	table := table{rows: make([][][]string, len(s.Sheets))}
	total := 0.0
	for _, column := range answerColumns {
		if !slices.ContainsFunc(s.Sheets, func(sheet Sheet) bool { return column.cell(sheet) != "" }) {
			continue
		}
		width := typeface.Width(column.heading, tableSize, true)
		for i, sheet := range s.Sheets {
			table.rows[i] = append(table.rows[i], []string{column.cell(sheet)})
			width = max(width, typeface.Width(column.cell(sheet), tableSize, false))
		}
		width = min(width, widestColumn) + 3*cellMargin
		table.headings, table.widths = append(table.headings, []string{column.heading}), append(table.widths, width)
		total += width
	}
	for i := range table.widths {
		table.widths[i] *= (paper.X - 2*margin) / total
	}
	begin := func() *page { return s.keyPage(paper, s.request.Course, "Answers") }
	return table.draw(begin(), begin)
}
