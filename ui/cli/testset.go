package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/ui/internal/feature/marking"
	"slidewise/ui/internal/words"
)

// testBoard is one line of --json. Its keys are a promise to other programs.
type testBoard struct {
	Board    string `json:"board"`
	Goal     string `json:"goal"`
	Solvable bool   `json:"solvable"`
}

func testsetCommand() *cobra.Command {
	var flags goalFlags
	var count, maxLength int
	var seed uint64
	var cost model.Cost
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "testset",
		Short: "Print boards that test a program of your own",
		Long: `Prints one board to a line: edge cases, unsolvable boards, and boards on which a slightly wrong search gives too long
an answer. Give them to your program, and its output to verify, with the same --goal and --cost.`,
		Example: `  slidewise-cli testset > boards.txt
  ./my-program < boards.txt > output.txt
  slidewise-cli verify boards.txt --answers output.txt`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			goal, err := flags.read(cmd)
			if err != nil {
				return err
			}
			if count < 1 || count > marking.MaxCount {
				return fmt.Errorf("--count: %d is not from 1 to %d", count, marking.MaxCount)
			}
			if maxLength < 1 && cmd.Flags().Changed("max-length") {
				return fmt.Errorf("--max-length: %d is not 1 or more", maxLength)
			}
			puzzles, err := marking.TestSet(cmd.Context(), goal, cost, count, maxLength, seed)
			if err != nil {
				return err
			}
			if len(puzzles) < count && maxLength > 0 {
				cmd.PrintErrf("with --max-length %d the set has only %s\n",
					maxLength, words.Count(len(puzzles), "board"))
			} else if len(puzzles) < count && cmd.Flags().Changed("count") {
				cmd.PrintErrf("%v has only %s\n", goal.Size(), words.Count(len(puzzles), "board"))
			}
			if !asJSON {
				_, err = io.WriteString(cmd.OutOrStdout(), marking.JudgeLines(puzzles))
				return err
			}
			objects := make([]testBoard, len(puzzles))
			for i, puzzle := range puzzles {
				objects[i] = testBoard{puzzle.Start.String(), goal.String(), puzzle.Solvable()}
			}
			return writeJSON(cmd.OutOrStdout(), objects...)
		},
	}
	flags.register(cmd, "3x3")
	registerCost(cmd, &cost)
	cmd.Flags().IntVar(&count, "count", marking.DefaultCount, "the `NUMBER` of boards")
	cmd.Flags().IntVar(&maxLength, "max-length", 0, "for a slow program, no board that needs more than so many `MOVES`")
	cmd.Flags().Uint64Var(&seed, "seed", marking.DefaultSeed, "another `NUMBER` gives another set")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object for each board")
	return cmd
}
