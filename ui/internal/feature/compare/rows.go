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
				{"algorithm", run.Algorithm}, {"heuristic", run.Heuristic}, {"status", r.Status},
				{"length", study.ValueIf(solved, len(r.Moves))}, {"optimal", study.ValueIf(solved, r.Optimal)},
				{"expanded", r.Expanded}, {"generated", r.Generated}, {"peak_frontier", r.PeakFrontier}, {"stored", r.Stored},
				{"branching", study.ValueIf(run.Branching() > 0, study.Rounded(run.Branching(), 3))},
				{"seconds", study.Rounded(r.Elapsed.Seconds(), 6)}, {"reason", study.ValueIf(!solved, reason(r.Status, r.Cause))},
				{"weight", cmp.Or(run.Weight, 1)}, {"rules", run.Changes()},
			})
		}
	}
	return rows
}

// Rows lists the means.
func (t Table) Rows() []study.Row {
	var rows []study.Row
	for _, mean := range t.Means {
		figure := func(value float64, places int) any {
			return study.ValueIf(mean.Stopped == "", study.Rounded(value, places))
		}
		rows = append(rows, study.Row{
			{"depth", mean.Depth}, {"algorithm", mean.Algorithm}, {"heuristic", mean.Heuristic}, {"boards", t.Boards},
			{"length", figure(mean.Length, 2)}, {"expanded", figure(mean.Expanded, 2)}, {"generated", figure(mean.Generated, 2)},
			{"branching", figure(mean.Branching, 3)}, {"reason", study.ValueIf(mean.Stopped != "", reason(solver.Stopped, mean.Stopped))},
			{"weight", cmp.Or(mean.Weight, 1)}, {"rules", mean.Changes()},
		})
	}
	return rows
}
