package cli

import (
	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/feature/heuristic"
	"slidewise/ui/internal/study"
)

func auditCommand() *cobra.Command {
	var flags goalFlags
	var format formatFlags
	var named string
	var cost model.Cost
	cmd := &cobra.Command{
		Use:   "audit [--heuristic NAME | --formula TEXT]",
		Short: "Set a heuristic against the true distance of every board",
		Long:  "Visits every solvable board of up to nine cells, and says whether the heuristic is admissible and consistent, with a counterexample if not, and which built-in heuristics it dominates.",
		Example: `  slidewise-cli audit --heuristic manhattan-with-blank
  slidewise-cli audit --heuristic linear-conflict --size 2x4 --goal first --json
  slidewise-cli audit --formula 'blank.row == 1 ? manhattan : 0'`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			goal, err := flags.read(cmd)
			if err != nil {
				return err
			}
			bar, puzzle := newProgress(cmd, "Audit"), model.Puzzle{Goal: goal, Cost: cost}
			report, err := heuristic.Audit(cmd.Context(), puzzle, solver.Heuristic(named), bar.show)
			bar.clear()
			if err != nil {
				return err
			}
			out := cmd.OutOrStdout()
			return format.write(out, []study.Row{report.Row()}, func() error {
				return writeTable(out, heuristic.AuditTable(report))
			})
		},
	}
	flags.register(cmd, "3x3")
	registerCost(cmd, &cost)
	format.register(cmd)
	cmd.Flags().StringVar(&named, "heuristic", string(solver.Manhattan),
		"the heuristic's `NAME`, as solve --help lists them")
	registerFormula(cmd, &named)
	return cmd
}
