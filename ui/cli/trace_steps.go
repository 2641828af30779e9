package cli

import (
	"fmt"
	"io"
	"strings"

	"slidewise/ui/internal/draw/typeface"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// mostTableSteps ends the step table, whose lists make it grow with the square of its length.
const mostTableSteps = 200

func writeStepTable(w io.Writer, record *trace.Record) error {
	table := words.StepTable{Record: record, WithBoards: true, Notation: words.BlankMoves}
	rows, last := [][]string{table.Headings()}, record.Length()
	if record.Expansions() > mostTableSteps {
		last = mostTableSteps
	}
	for step := range last + 1 {
		rows = append(rows, textLines(table.Cells(record.At(step)))...)
	}
	err := writeTable(w, rows)
	if err == nil && last < record.Length() {
		_, err = fmt.Fprintf(w, "The step table ends after %d expansions. Leave out --steps to see them all.\n", last)
	}
	return err
}

// textLines turns one row, whose cells have several lines, into as many rows of text. It wraps the lists.
func textLines(cells [][]string) (lines [][]string) {
	const firstList, listWidth = 3, 36
	for column, cell := range cells {
		if column >= firstList {
			cell = typeface.Wrap(strings.Join(cell, "\n"), listWidth,
				func(line string) float64 { return float64(len(line)) })
		}
		for i, text := range cell {
			if i == len(lines) {
				lines = append(lines, make([]string, len(cells)))
			}
			lines[i][column] = text
		}
	}
	return lines
}
