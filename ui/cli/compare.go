package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"slidewise/solver"
	"slidewise/ui/internal/feature/compare"
)

func compareCommand() *cobra.Command {
	var input inputFlags
	var chosen methodFlags
	var format formatFlags
	cmd := &cobra.Command{
		Use:   "compare [FILE]",
		Short: "Run several algorithms on one board, side by side",
		Long: `Prints a row for each search: its length, its four counters, its effective branching factor b* and its time.
A length marked * may not be the shortest, nor a cost the least.
A weight or a rule goes to each algorithm that has a use for it.`,
		Example: `  slidewise-cli compare --board "6 4 7 8 5 x 3 2 1"
  slidewise-cli compare --board "2 3 4 1 5 x 7 6 8" --algo astar,greedy,ids --heuristic misplaced,manhattan --csv`,
		RunE: func(cmd *cobra.Command, files []string) error {
			_, common, err := chosen.read(input.cost) // so that a slip is found before any input is read
			if err != nil {
				return err
			}
			puzzle, err := input.puzzle(cmd, files, common)
			if err != nil {
				return err
			}
			methods, common, err := chosen.read(puzzle.Cost) // which a file may have given
			if err != nil {
				return err
			}
			runs, err := compare.OnBoard(cmd.Context(), puzzle, methods, common, func([]compare.Run) {})
			if err != nil {
				return err
			}
			if i := slices.IndexFunc(runs, func(r compare.Run) bool { return r.Err != nil }); i >= 0 {
				return runs[i].Err
			}
			out := cmd.OutOrStdout()
			if err := format.write(out, compare.ComparisonRows(runs), func() error { return writeTable(out, compare.ComparisonTable(runs)) }); err != nil {
				return err
			}
			for _, run := range runs {
				if run.Result.Status == solver.Stopped {
					cmd.PrintErrln(reason(puzzle, run.Result, run.Search))
					err = errStopped
				}
			}
			return err
		},
	}
	input.register(cmd)
	registerCost(cmd, &input.cost)
	chosen.register(cmd)
	format.register(cmd)
	return cmd
}
