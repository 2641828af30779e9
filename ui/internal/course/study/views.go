package study

import (
	"fmt"
	"math"

	"slidewise/solver"
	"slidewise/ui/internal/words"
)

// The tables below are for people. Each has a row of headings first.

// ComparisonTable words a comparison. A length that may not be the shortest is marked *.
func ComparisonTable(runs []Run) [][]string {
	table := [][]string{{"Method", "Moves", "Expanded", "Generated", "Peak frontier", "Stored", "b*", "Time"}}
	for _, run := range runs {
		r, row := run.Result, make([]string, len(table[0]))
		row[0], row[1] = run.Name(), run.Note()
		if r.Status == solver.Solved {
			row[1] = words.Number(len(r.Moves)) + map[bool]string{false: "*"}[r.Optimal]
		}
		if r.Status != "" {
			for i, counter := range words.Counters() {
				row[2+i] = words.Number(counter.Of(r.Counts))
			}
			row[6], row[7] = branchingText(run.Branching()), words.Duration(r.Elapsed)
		}
		table = append(table, row)
	}
	return table
}

func branchingText(b float64) string {
	if b == 0 {
		return "–"
	}
	return fmt.Sprintf("%.2f", b)
}

// Measure is a figure that an experiment averages.
type Measure uint8

// The measures.
const (
	NodesGenerated Measure = iota
	NodesExpanded
	BranchingFactor
)

// Name names the measure.
func (m Measure) Name() string {
	return [...]string{"Mean nodes generated", "Mean nodes expanded", "Effective branching factor"}[m]
}

// Of picks the measure from a mean.
func (m Measure) Of(mean Mean) float64 {
	return [...]float64{mean.Generated, mean.Expanded, mean.Branching}[m]
}

// Words gives one measure, with a row for each depth and a column for each method.
func (t Table) Words(measure Measure) [][]string {
	table := [][]string{{"Depth"}}
	for _, method := range t.Methods {
		table[0] = append(table[0], method.Name())
	}
	for d, depth := range t.Depths {
		row := []string{words.Number(depth)}
		for m := range t.Methods {
			var text string
			switch mean, done := t.At(d, m); {
			case !done:
			case mean.Stopped != "":
				text = mean.Stopped
			case measure == BranchingFactor:
				text = branchingText(mean.Branching)
			default:
				text = words.Number(int64(math.Round(measure.Of(mean))))
			}
			row = append(row, text)
		}
		table = append(table, row)
	}
	return table
}
