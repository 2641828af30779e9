package study

import (
	"cmp"
	"fmt"
	"strconv"

	"slidewise/solver"
)

// The rows below are what CSV files and JSON lines hold. Their columns are a promise to other programs.

// Field is a named value. A nil value is one that the row does not have.
type Field struct {
	Name  string
	Value any
}

// Row is a record for other programs.
type Row []Field

// Cells writes rows as text, under a row of their names.
func Cells(rows []Row) [][]string {
	if len(rows) == 0 {
		return nil
	}
	cells := make([][]string, len(rows)+1)
	for _, field := range rows[0] {
		cells[0] = append(cells[0], field.Name)
	}
	for i, row := range rows {
		for _, field := range row {
			var text string
			switch value := field.Value.(type) {
			case nil:
			case float64:
				text = strconv.FormatFloat(value, 'f', -1, 64)
			default:
				text = fmt.Sprint(value)
			}
			cells[i+1] = append(cells[i+1], text)
		}
	}
	return cells
}

func ValueIf(has bool, value any) any {
	if has {
		return value
	}
	return nil
}

func Rounded(value float64, places int) float64 {
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'f', places, 64), 64)
	return value
}

// reason is the value of the column of that name, for a search without a solution.
func reason(status solver.Status, cause solver.Cause) string {
	switch cause {
	case solver.MemoryLimit:
		return "memory limit"
	case solver.TimeLimit:
		return "time limit"
	case solver.DepthLimit:
		return "depth limit"
	case solver.Stuck:
		return "stuck"
	case solver.NodeLimit:
		return "node limit"
	}
	return string(status)
}

// ComparisonRows lists the runs that are done.
func ComparisonRows(runs []Run) []Row {
	var rows []Row
	for _, run := range runs {
		r := run.Result
		if solved := r.Status == solver.Solved; r.Status != "" {
			rows = append(rows, Row{
				{"algorithm", run.Algorithm}, {"heuristic", run.Heuristic}, {"status", r.Status},
				{"length", ValueIf(solved, len(r.Moves))}, {"optimal", ValueIf(solved, r.Optimal)},
				{"expanded", r.Expanded}, {"generated", r.Generated}, {"peak_frontier", r.PeakFrontier}, {"stored", r.Stored},
				{"branching", ValueIf(run.Branching() > 0, Rounded(run.Branching(), 3))},
				{"seconds", Rounded(r.Elapsed.Seconds(), 6)}, {"reason", ValueIf(!solved, reason(r.Status, r.Cause))},
				{"weight", cmp.Or(run.Weight, 1)}, {"rules", run.changes()},
			})
		}
	}
	return rows
}

// Rows lists the means.
func (t Table) Rows() []Row {
	var rows []Row
	for _, mean := range t.Means {
		figure := func(value float64, places int) any { return ValueIf(mean.Stopped == "", Rounded(value, places)) }
		rows = append(rows, Row{
			{"depth", mean.Depth}, {"algorithm", mean.Algorithm}, {"heuristic", mean.Heuristic}, {"boards", t.Boards},
			{"length", figure(mean.Length, 2)}, {"expanded", figure(mean.Expanded, 2)}, {"generated", figure(mean.Generated, 2)},
			{"branching", figure(mean.Branching, 3)}, {"reason", ValueIf(mean.Stopped != "", reason(solver.Stopped, mean.Stopped))},
			{"weight", cmp.Or(mean.Weight, 1)}, {"rules", mean.changes()},
		})
	}
	return rows
}
