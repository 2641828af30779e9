package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"slidewise/solver"
	"slidewise/ui/internal/feature/compare"
	"slidewise/ui/internal/memory"
	"slidewise/ui/internal/study"
)

const maxExperimentBoards = 100_000

func experimentCommand() *cobra.Command {
	var goal goalFlags
	var chosen methodFlags
	var format formatFlags
	var plan compare.Plan
	var deepest int
	cmd := &cobra.Command{
		Use:   "experiment",
		Short: "Print the mean work of several algorithms by solution depth",
		Long: `Solves random boards of exactly each even depth by each search, and prints the mean nodes generated and the mean
effective branching factor. The same seed gives the same figures. A search that meets a limit is not tried on deeper boards.`,
		Example: `  slidewise-cli experiment
  slidewise-cli experiment --algo ids,astar --heuristic misplaced,manhattan --depth 14 --count 50 --seed 2 --csv`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			plan.Methods, plan.Limits, err = chosen.read(plan.Cost)
			if err != nil {
				return err
			}
			plan.Goal, err = goal.read(cmd)
			if err != nil {
				return err
			}
			if most := study.MaxDepth(plan.Goal); deepest < 2 || deepest > most && cmd.Flags().Changed("depth") {
				return fmt.Errorf("--depth: %d is not from 2 to %d", deepest, most)
			}
			if plan.Boards < 1 || plan.Boards > maxExperimentBoards {
				return fmt.Errorf("--count: %d is not from 1 to %d", plan.Boards, maxExperimentBoards)
			}
			plan.Depths = compare.EvenDepths(plan.Goal, deepest)
			memory.Limit(plan.Limits.MaxMemory)
			return experiment(cmd, plan, format)
		},
	}
	goal.register(cmd, "3x3")
	registerCost(cmd, &plan.Cost)
	chosen.register(cmd)
	format.register(cmd)
	cmd.Flags().IntVar(&deepest, "depth", compare.DefaultDepth, "the greatest depth, as a `NUMBER` of moves")
	cmd.Flags().IntVar(&plan.Boards, "count", compare.DefaultBoards, "the `NUMBER` of boards at each depth")
	cmd.Flags().Uint64Var(&plan.Seed, "seed", 1, "a `NUMBER` that picks the boards")
	return cmd
}

func experiment(cmd *cobra.Command, plan compare.Plan, format formatFlags) error {
	bar := newProgress(cmd, "Experiment")
	table, err := compare.Experiment(cmd.Context(), plan, func(t compare.Table) { bar.show(t.Done()) })
	bar.clear()
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	err = format.write(out, table.Rows(), func() error {
		for i, measure := range []compare.Measure{compare.NodesGenerated, compare.BranchingFactor} {
			if _, err := fmt.Fprintf(out, "%s%s\n", "\n"[:i], compare.MeasureName(measure)); err != nil {
				return err
			}
			if err := writeTable(out, compare.ExperimentTable(table, measure)); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	var told []solver.Cause
	for _, mean := range table.Means {
		if mean.Stopped == "" || slices.Contains(told, mean.Stopped) {
			continue
		}
		told, err = append(told, mean.Stopped), errStopped
		switch mean.Stopped {
		case solver.Stuck:
			cmd.PrintErrln("hill climbing was stuck on some boards; try a lower --depth, or --algo greedy")
		case solver.NodeLimit:
			cmd.PrintErrln("some searches reached the experiment's limit on nodes; try a lower --depth")
		default:
			cmd.PrintErrf("some searches reached their %s limit; raise %s, or try a lower --depth\n", mean.Stopped,
				limitFlag(mean.Stopped))
		}
	}
	return err
}
