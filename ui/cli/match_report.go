package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/feature/check"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/words"
)

// causeJSON is one line of match --json. Its keys are a promise to other programs.
type causeJSON struct {
	Verdict     study.Grade        `json:"verdict"`
	Exact       bool               `json:"exact"`
	Flags       string             `json:"flags"`
	OtherOrders int                `json:"other_orders"`
	Likely      bool               `json:"likely"`
	Mistake     bool               `json:"mistake"`
	Counters    []check.Convention `json:"counters,omitempty"`
	EarlyTest   bool               `json:"early_goal_test,omitempty"`
	Fewest      *int64             `json:"fewest,omitempty"`
	Most        *int64             `json:"most,omitempty"`
	Agrees      *int               `json:"agrees,omitempty"`
	WrongStep   int                `json:"wrong_step,omitempty"`
}

func causeFlags(c check.Cause) string {
	flags := words.Flags(c.Options)
	if c.Puzzle.Cost != model.UnitCost {
		flags += " --cost " + c.Puzzle.Cost.String()
	}
	if goal := c.OtherGoal(); goal != "" {
		flags += " --goal " + string(goal)
	}
	return flags
}

func writeReport(cmd *cobra.Command, report check.Report, options solver.Options, asJSON bool) error {
	verdict := check.MatchVerdict(report, options)
	if asJSON {
		cmd.PrintErrln(verdict)
		return writeJSON(cmd.OutOrStdout(), causesJSON(report)...)
	}
	if _, err := fmt.Fprintln(cmd.OutOrStdout(), verdict); err != nil || len(report.Causes) == 0 {
		return err
	}
	rows := [][]string{{"cause", "gives", "flags"}}
	for _, c := range report.Causes {
		rows = append(rows, []string{check.CauseStanding(c), check.CauseCounting(c), causeFlags(c) + check.OtherOrders(c)})
	}
	return writeTable(cmd.OutOrStdout(), rows)
}

// causesJSON has a row that is not exact when nothing fits, so that the range and the trace's fault still have a place.
func causesJSON(report check.Report) []causeJSON {
	causes := report.Causes
	if len(causes) == 0 {
		causes = []check.Cause{report.Usual}
	}
	var rows []causeJSON
	for _, c := range causes {
		exact := len(report.Causes) > 0
		row := causeJSON{
			Verdict: report.Grade(), Exact: exact, Flags: causeFlags(c), OtherOrders: c.OtherOrders,
			Likely: exact && c.Likely, Mistake: c.Mistake(), EarlyTest: c.EarlyTest,
		}
		for _, reading := range c.Readings {
			row.Counters = append(row.Counters, reading.Convention)
		}
		if report.Range != nil {
			row.Fewest, row.Most = &report.Range.Fewest, &report.Range.Most
		}
		if len(report.Trace) > 0 {
			row.Agrees = &c.Agrees
		}
		if report.Fault != nil {
			row.WrongStep = report.Fault.Step
		}
		rows = append(rows, row)
	}
	return rows
}
