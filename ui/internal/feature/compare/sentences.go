package compare

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/words"
)

// MethodLabel names a method briefly, for a table or a legend, with whatever sets it apart from the defaults.
func MethodLabel(m study.Method) string {
	var details []string
	if m.Heuristic != "" {
		details = append(details, m.Heuristic.Name())
	}
	if m.Weight != 0 {
		details = append(details, fmt.Sprintf("w = %g", m.Weight))
	}
	if m.Algorithm.TakesDepthLimit() {
		details = append(details, "limit "+words.Number(m.Options().Depth()))
	}
	for _, rule := range solver.AllRules() {
		if value := m.Options().Value(rule); value != m.Algorithm.Default(rule) {
			details = append(details, string(rule)+" "+value)
		}
	}
	if details == nil {
		return m.Algorithm.Name()
	}
	return fmt.Sprintf("%s (%s)", words.Algorithm(m.Algorithm, m.Weight), strings.Join(details, ", "))
}

// whyNoAnswer says in a few words why a run has no answer. It is empty if there is one, or none yet.
func whyNoAnswer(run Run) string {
	switch {
	case run.Err != nil:
		return "not available"
	case run.Result.Status == solver.Stopped:
		return stopCause(run.Result.Cause)
	case run.Result.Status == solver.Unsolvable:
		return "unsolvable"
	}
	return ""
}

func stopCause(cause solver.Cause) string {
	switch cause {
	case solver.MemoryLimit:
		return "memory limit"
	case solver.TimeLimit:
		return "time limit"
	case solver.Stuck:
		return "stuck"
	case solver.DepthLimit:
		return "cut off"
	case solver.NodeLimit:
		return "node limit"
	}
	return "stopped"
}

// ComparisonTable has a row of headings, and then a row for each run. A length that may not be the shortest is
// marked *. With tile costs, the mark goes to a column of costs.
func ComparisonTable(runs []Run) [][]string {
	hasCosts := slices.ContainsFunc(runs, func(run Run) bool { return run.Cost != model.UnitCost })
	answer := []string{"Moves"}
	if hasCosts {
		answer = append(answer, "Cost")
	}
	work := []string{"Expanded", "Generated", "Peak frontier", "Stored", "b*", "Time"}
	table := [][]string{slices.Concat([]string{"Method"}, answer, work)}
	for _, run := range runs {
		r, answer, work := run.Result, make([]string, len(answer)), make([]string, len(work))
		answer[0] = whyNoAnswer(run)
		if r.Status == solver.Solved {
			copy(answer, []string{words.Number(len(r.Moves)), words.Number(r.Cost)})
			if !r.Optimal {
				answer[len(answer)-1] += "*"
			}
		}
		if r.Status != "" {
			for i, counter := range words.Counters() {
				work[i] = words.Number(counter.Of(r.Counts))
			}
			work[4], work[5] = branchingText(run.Branching()), words.Duration(r.Elapsed)
		}
		table = append(table, slices.Concat([]string{MethodLabel(run.Method)}, answer, work))
	}
	return table
}

func branchingText(b float64) string {
	if b == 0 {
		return "–"
	}
	return fmt.Sprintf("%.2f", b)
}

// MeasureName names what an experiment averages.
func MeasureName(m Measure) string {
	return [...]string{"Mean nodes generated", "Mean nodes expanded", "Effective branching factor"}[m]
}

// ExperimentTable gives one measure under a row of headings, with a row for each depth and a column for each method.
func ExperimentTable(t Table, measure Measure) [][]string {
	table := [][]string{{"Depth"}}
	for _, method := range t.Methods {
		table[0] = append(table[0], MethodLabel(method))
	}
	for d, depth := range t.Depths {
		row := []string{words.Number(depth)}
		for m := range t.Methods {
			var text string
			switch mean, done := t.At(d, m); {
			case !done:
			case mean.Stopped != "":
				text = stopCause(mean.Stopped)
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

// AboutBranching defines the effective branching factor.
var AboutBranching = words.Passage{Heading: "Branching: the effective branching factor",
	Text: "The number of children that every node would need for a tree as deep as the solution to hold " +
		"as many nodes as were generated. The nearer it is to 1, the straighter the search went to the goal."}
