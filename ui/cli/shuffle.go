package cli

import (
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/words"
)

const maxShuffles = 1_000_000

// shuffled is one line of --json. Its keys are a promise to other programs.
type shuffled struct {
	Board string `json:"board"`
	Goal  string `json:"goal"`
	Depth int    `json:"depth"`
}

func shuffleCommand() *cobra.Command {
	var flags goalFlags
	var depth, count int
	var seed uint64
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "shuffle --depth N",
		Short: "Print boards whose shortest solution has exactly N moves",
		Long: `Prints one board to a line, as solve reads them. Up to nine cells any depth that exists may be asked for, and no
board comes twice until all have come. Larger boards go up to depth 30, and may repeat by chance. Standard error says if any do.`,
		Example: `  slidewise-cli shuffle --depth 12 --count 30 --seed 7
  slidewise-cli shuffle --depth 25 --size 4x4 --goal first | slidewise-cli solve --goal first`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			goal, err := flags.read(cmd)
			if err != nil {
				return err
			}
			if count < 1 || count > maxShuffles {
				return fmt.Errorf("--count: %d is not from 1 to %d", count, maxShuffles)
			}
			if !cmd.Flags().Changed("seed") {
				seed = rand.Uint64()
			}
			boards, err := study.AtDepth(cmd.Context(), goal, depth, count, rand.New(rand.NewPCG(seed, 0)))
			if err != nil {
				return err
			}
			warnOfRepeats(cmd, boards, study.CountAtDepth(goal, depth))
			objects, rows := make([]shuffled, len(boards)), make([][]string, len(boards))
			for i, board := range boards {
				objects[i], rows[i] = shuffled{board.String(), goal.String(), depth}, []string{board.String()}
			}
			if asJSON {
				return writeJSON(cmd.OutOrStdout(), objects...)
			}
			return writeTable(cmd.OutOrStdout(), rows)
		},
	}
	flags.register(cmd, "3x3")
	cmd.Flags().IntVar(&depth, "depth", 0, "the `NUMBER` of moves in a shortest solution")
	cmd.Flags().IntVar(&count, "count", 1, "the `NUMBER` of boards")
	cmd.Flags().Uint64Var(&seed, "seed", 0, "a `NUMBER` that makes the same boards again (default a new one each time)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object for each board")
	cobra.CheckErr(cmd.MarkFlagRequired("depth"))
	return cmd
}

// warnOfRepeats tells someone who wants a board for each student that some would share one.
func warnOfRepeats(cmd *cobra.Command, boards []model.Board, existing int) {
	if existing != study.Unknown {
		if existing < len(boards) {
			cmd.PrintErrf("boards repeat: this depth has only %s, and --count is %s\n", words.Count(existing, "board"),
				words.Number(len(boards)))
		}
		return
	}
	different := map[model.Board]bool{}
	for _, board := range boards {
		different[board] = true
	}
	if len(different) < len(boards) {
		cmd.PrintErrf("boards repeat: the %s lines hold only %s; try a greater --depth\n", words.Number(len(boards)),
			words.Count(len(different), "different board"))
	}
}
