package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/model/notation/answers"
	"slidewise/ui/internal/feature/check"
	"slidewise/ui/internal/study"
)

// verdict is the line of --json. Its keys are a promise to other programs.
type verdict struct {
	Board       string      `json:"board"`
	Goal        string      `json:"goal"`
	Moves       string      `json:"moves"`
	Length      int         `json:"length"`
	Cost        int         `json:"cost"`
	Letters     string      `json:"letters"`
	Legal       bool        `json:"legal"`
	ReachesGoal bool        `json:"reaches_goal"`
	Optimal     bool        `json:"optimal"`
	Shortest    *int        `json:"shortest,omitempty"`
	Cheapest    *int        `json:"cheapest,omitempty"` // in place of Shortest, with tile costs
	Illegal     int         `json:"first_illegal,omitempty"`
	Astray      int         `json:"first_astray,omitempty"`
	Left        int         `json:"moves_left,omitempty"`
	OtherGoal   string      `json:"other_goal,omitempty"`
	Verdict     study.Grade `json:"verdict"`
	Unsolvable  *bool       `json:"unsolvable,omitempty"` // whether that answer is right, if it was the one given
}

func verifyCommand() *cobra.Command {
	var flags puzzleFlags
	var text, letters string
	var class markFlags
	cmd := &cobra.Command{
		Use:   "verify [BOARDS] (--moves TEXT | --answers FILE...)",
		Short: "Check one board's moves, or mark what programs printed for many boards",
		Long: `Follows the moves from the board, and says where they first go wrong. They may name where the blank goes or where
the tile goes. Wrong moves are an answer too, so the exit status is 0 unless a limit stopped the search for a shortest path.

With --answers it marks what programs printed for a file of boards, which is named first. An answer is directions,
tiles, a path of boards or "unsolvable", among any other text. For each output it gives the smallest failing board.
A file that cannot be read makes the exit status 2, once the rest are marked.`,
		Example: `  slidewise-cli verify --board "2 8 3 1 6 4 7 x 5" --goal spiral --moves "U2 L D R"
  slidewise-cli verify boards.txt --answers class/*.txt --csv`,
		RunE: func(cmd *cobra.Command, files []string) error {
			if !slices.Contains(study.AllLetters(), study.Letters(letters)) {
				return fmt.Errorf("--letters must be either, blank or tile, not %.20q", letters)
			}
			if !class.counts && (cmd.Flags().Changed("algo") || flags.search.heuristic != "") {
				return errors.New("a method is marked by its expansions, so give --counts too")
			}
			if len(class.files) > 0 {
				if !cmd.Flags().Changed("letters") {
					letters = string(study.BlankLetters)
				}
				return class.mark(cmd, &flags, files, study.Letters(letters))
			}
			puzzle, limits, err := flags.readOne(cmd, files)
			if err != nil {
				return err
			}
			answer, err := answers.Parse(text, puzzle)
			if err != nil {
				return fmt.Errorf("--moves: %w", err)
			}
			v := study.VerifyAnswer(cmd.Context(), puzzle, answer, study.Letters(letters), limits)
			line := verdict{
				Board: puzzle.Start.String(), Goal: puzzle.Goal.String(), Moves: notation.FormatMoves(v.Moves), Length: len(v.Moves),
				Letters: "blank", Legal: v.Illegal == 0, ReachesGoal: v.Reaches, Optimal: v.Shortest(),
				Cost: v.Paid, Illegal: v.Illegal, Astray: v.Astray,
				Left: v.Left, OtherGoal: string(v.OtherGoal), Verdict: v.Grade(),
			}
			if v.ByTile {
				line.Letters = "tile"
			}
			if v.SaysUnsolvable {
				line.Unsolvable = new(!v.Solvable)
			}
			if v.Least != study.Unknown && puzzle.Cost == model.TileCost {
				line.Cheapest = &v.Least
			} else if v.Least != study.Unknown {
				line.Shortest = &v.Least
			}
			if flags.json {
				err = writeJSON(cmd.OutOrStdout(), line)
			} else {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), check.MovesVerdict(v))
			}
			if err == nil && v.Stopped != "" {
				return stoppedBy(cmd, v.Stopped)
			}
			if err == nil && v.Solvable && v.Least == study.Unknown {
				return errStopped
			}
			return err
		},
	}
	flags.register(cmd, "", "print a JSON object, or one for each file of answers")
	cmd.Flags().StringVar(&text, "moves", "",
		"the moves, as `TEXT` such as ulld, \"U L2 D\", \"Up, Left\", the tiles \"7 5 8\", or what a program printed")
	cmd.Flags().StringVar(&letters, "letters", string(study.EitherLetters), "`WHOSE` moves the letters are: blank, "+
		"tile, or either for the one that fits better; with --answers, blank unless given")
	registerCost(cmd, &flags.input.cost)
	class.register(cmd, &flags.search)
	cmd.MarkFlagsOneRequired("moves", "answers")
	for _, name := range []string{"answers", "csv", "counts", "gradescope"} {
		cmd.MarkFlagsMutuallyExclusive("moves", name)
	}
	cmd.MarkFlagsMutuallyExclusive("json", "csv")
	return cmd
}
