package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"slidewise/solver"
	"slidewise/ui/internal/course/study"
	"slidewise/ui/internal/words"
)

// explanation is one line of --json. Its keys are a promise to other programs.
type explanation struct {
	Count       int64  `json:"count"`
	Exact       bool   `json:"exact"`
	Counter     string `json:"counter"`
	Flags       string `json:"flags"`
	OtherOrders int    `json:"other_orders"`
}

func matchCommand() *cobra.Command {
	var flags puzzleFlags
	var count string
	cmd := &cobra.Command{
		Use:   "match --count N [FILE]",
		Short: "Find the rules under which a search gives your node count",
		Long: `Runs the algorithm under every rule that you do not set, and with the heuristic's usual mistake. It prints the
simplest ways of searching and counting that give exactly your number, or else the nearest.
` + words.MatchCaveat,
		Example: `  slidewise-cli match --board "6 4 7 8 5 x 3 2 1" --algo astar --count 20290`,
		RunE: func(cmd *cobra.Command, files []string) error {
			wanted, err := words.ParseNumber(count)
			if err != nil {
				return fmt.Errorf("--count: %w", err)
			}
			puzzle, options, err := flags.readOne(cmd, files)
			switch {
			case err != nil:
				return err
			case options.Algorithm == solver.Auto:
				return errors.New("auto has no fixed counts: give the --algo that you used")
			case !puzzle.Solvable():
				cmd.PrintErrln("unsolvable: the board is not searched, so every count is 0")
				return nil
			}
			matches, err := study.Match(cmd.Context(), puzzle, options, wanted)
			if err != nil {
				return err
			}
			return writeMatches(cmd, matches, wanted, flags.json)
		},
	}
	flags.register(cmd, solver.AStar, "print one JSON object for each explanation")
	cmd.Flags().StringVar(&count, "count", "", "the `NUMBER` that you counted")
	cobra.CheckErr(cmd.MarkFlagRequired("count"))
	return cmd
}

func writeMatches(cmd *cobra.Command, matches study.Matches, wanted int64, asJSON bool) error {
	var objects []explanation
	rows := [][]string{{"count", "counter", "flags"}}
	for _, e := range matches.Explanations {
		flags := words.Flags(e.Options)
		objects = append(objects, explanation{e.Count, matches.Exact, e.Way.Key, flags, e.OtherOrders})
		if e.OtherOrders > 0 {
			flags += fmt.Sprintf("  (or %s)", words.Count(e.OtherOrders, "other order"))
		}
		rows = append(rows, []string{words.Number(e.Count), words.Way(e.Way), flags})
	}
	var err error
	if asJSON {
		err = writeJSON(cmd.OutOrStdout(), objects...)
	} else if len(objects) > 0 {
		err = writeTable(cmd.OutOrStdout(), rows)
	}
	cmd.PrintErrln(words.MatchSummary(matches, wanted))
	if matches.CutShort > 0 {
		return cmp.Or(err, stoppedBy(cmd, matches.Stopped))
	}
	return err
}
