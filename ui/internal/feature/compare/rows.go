package compare

import (
	"cmp"

	"slidewise/solver"
	"slidewise/ui/internal/study"
)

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
func ComparisonRows(runs []Run) []study.Row {
	var rows []study.Row
	for _, run := range runs {
		r := run.Result
		if solved := r.Status == solver.Solved; r.Status != "" {
			rows = append(rows, study.Row{
				{Name: "algorithm", Value: run.Algorithm}, {Name: "heuristic", Value: run.Heuristic}, {Name: "status", Value: r.Status},
				{Name: "length", Value: study.Optional(solved, len(r.Moves))}, {Name: "optimal", Value: study.Optional(solved, r.Optimal)},
				{Name: "expanded", Value: r.Expanded}, {Name: "generated", Value: r.Generated},
				{Name: "peak_frontier", Value: r.PeakFrontier}, {Name: "stored", Value: r.Stored},
				{Name: "branching", Value: study.Optional(run.Branching() > 0, study.Rounded(run.Branching(), 3))},
				{Name: "seconds", Value: study.Rounded(r.Elapsed.Seconds(), 6)},
				{Name: "reason", Value: study.Optional(!solved, reason(r.Status, r.Cause))},
				{Name: "weight", Value: cmp.Or(run.Weight, 1)}, {Name: "rules", Value: run.Changes()},
			}.WithCost(run.Cost, study.Optional(solved, r.Cost)))
		}
	}
	return rows
}

// Rows lists the means.
func (t Table) Rows() []study.Row {
	var rows []study.Row
	for _, mean := range t.Means {
		figure := func(value float64, places int) any {
			return study.Optional(mean.Stopped == "", study.Rounded(value, places))
		}
		rows = append(rows, study.Row{
			{Name: "depth", Value: mean.Depth}, {Name: "algorithm", Value: mean.Algorithm},
			{Name: "heuristic", Value: mean.Heuristic}, {Name: "boards", Value: t.Boards},
			{Name: "length", Value: figure(mean.Length, 2)}, {Name: "expanded", Value: figure(mean.Expanded, 2)},
			{Name: "generated", Value: figure(mean.Generated, 2)},
			{Name: "branching", Value: figure(mean.Branching, 3)},
			{Name: "reason", Value: study.Optional(mean.Stopped != "", reason(solver.Stopped, mean.Stopped))},
			{Name: "weight", Value: cmp.Or(mean.Weight, 1)}, {Name: "rules", Value: mean.Changes()},
		}.WithCost(t.Cost, figure(mean.PathCost, 2)))
	}
	return rows
}
