package cli

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
)

func solveCommand() *cobra.Command {
	var flags puzzleFlags
	var shortenFor time.Duration
	cmd := &cobra.Command{
		Use:   "solve [FILE...]",
		Short: "Print a solution for each board",
		Long: `Reads boards from the files, from --board, or else from standard input, and prints one line for each:
the blank's moves (u, d, l, r; an empty line if it is solved already), "unsolvable", or "stopped".
The exit status is 0 when every board was answered, 1 when a limit stopped one, and 2 for bad input.

` + catalogueHelp(),
		Example: `  slidewise-cli solve --board "2 3 4 1 5 x 7 6 8"
  slidewise-cli solve --board "2 8 3/1 6 4/7 x 5" --goal spiral --algo bibfs --json
  slidewise-cli solve --timeout 10s --max-memory 512MiB boards.txt
  slidewise-cli solve --shorten 30s large.txt`,
		RunE: func(cmd *cobra.Command, files []string) error {
			switch {
			case shortenFor < 0:
				return errors.New("--shorten: the time is negative")
			case shortenFor > 0 && solver.Algorithm(flags.search.algorithm) != solver.Auto:
				return errors.New("--shorten improves the answers of --algo auto, so leave out --algo")
			}
			puzzles, options, err := flags.read(cmd, files)
			if err != nil {
				return err
			}
			if shortenFor > 0 && puzzles.hasCosts() {
				return errors.New("--shorten needs every move to cost 1, so leave it out, or give --cost unit")
			}
			return solveAll(cmd, puzzles, options, flags.json, shortenFor)
		},
	}
	flags.register(cmd, solver.Auto, "print one JSON object for each board, with the node counts")
	registerCost(cmd, &flags.input.cost)
	cmd.Flags().DurationVar(&shortenFor, "shorten", 0,
		"look for a shorter answer for this `TIME`, such as 30s, wherever one is not proven shortest")
	return cmd
}

// writeJudgeLine follows the protocol of POJ 1077 and HDU 1043.
func writeJudgeLine(w io.Writer, result solver.Result) error {
	line := string(result.Status)
	if result.Status == solver.Solved {
		line = notation.FormatMoves(result.Moves)
	}
	_, err := fmt.Fprintln(w, line)
	return err
}

// answer is one line of --json. Its keys are a promise to other programs.
type answer struct {
	Board  string        `json:"board"`
	Goal   string        `json:"goal"`
	Status solver.Status `json:"status"`
	*foundPath
	LowerBound   int              `json:"lower_bound,omitempty"`
	Reason       string           `json:"reason,omitempty"`
	Algorithm    solver.Algorithm `json:"algorithm"`
	Heuristic    solver.Heuristic `json:"heuristic"`
	Expanded     int64            `json:"expanded"`
	Generated    int64            `json:"generated"`
	PeakFrontier int64            `json:"peak_frontier"`
	Stored       int64            `json:"stored"`
	Seconds      float64          `json:"seconds"`
}

type foundPath struct {
	Moves    string `json:"moves"`
	Length   int    `json:"length"`
	Cost     int    `json:"cost"`
	Optimal  bool   `json:"optimal"`
	Shortest int    `json:"shortest,omitempty"`
	Cheapest int    `json:"cheapest,omitempty"` // in place of Shortest, with tile costs
}

func newAnswer(puzzle model.Puzzle, result solver.Result, options solver.Options, least int) answer {
	a := answer{
		Board: puzzle.Start.String(), Goal: puzzle.Goal.String(), Status: result.Status,
		Algorithm: result.Algorithm, Heuristic: result.Heuristic,
		Expanded: result.Expanded, Generated: result.Generated, PeakFrontier: result.PeakFrontier, Stored: result.Stored,
		Seconds: result.Elapsed.Seconds(),
	}
	if !result.Optimal {
		a.LowerBound = result.LowerBound
	}
	if result.Status == solver.Solved {
		a.foundPath = &foundPath{
			Moves: notation.FormatMoves(result.Moves), Length: len(result.Moves), Cost: result.Cost, Optimal: result.Optimal,
		}
		if puzzle.Cost == model.UnitCost {
			a.Shortest = max(least, 0)
		} else {
			a.Cheapest = max(least, 0)
		}
	} else {
		a.Reason = reason(puzzle, result, options)
	}
	return a
}
