package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/feature/heuristic"
	"slidewise/ui/internal/feature/solution"
)

// pathsRow is what paths prints for a board with --json. A board that is unsolvable, or was stopped, has no length.
type pathsRow struct {
	Board     string        `json:"board"`
	Goal      string        `json:"goal"`
	Status    solver.Status `json:"status"`
	Length    *int          `json:"length"`
	Solutions *int64        `json:"solutions"`
}

func pathsCommand() *cobra.Command {
	var flags puzzleFlags
	cmd := &cobra.Command{
		Use:   "paths [FILE...]",
		Short: "Print all the shortest solutions of a board",
		Long: "Prints each shortest solution on a line, as the blank's moves. " +
			"An empty line parts one board's from the next's.",
		Example: `  slidewise-cli paths --board "6 4 7 8 5 x 3 2 1"
  slidewise-cli paths --json boards.txt`,
		RunE: func(cmd *cobra.Command, files []string) error {
			puzzles, options, err := flags.read(cmd, files)
			if err != nil {
				return err
			}
			lister := pathLister{cmd: cmd, out: bufio.NewWriter(cmd.OutOrStdout()), options: options, json: flags.json}
			err = puzzles.solve(cmd.Context(), options, lister.list)
			if err := errors.Join(err, lister.out.Flush()); err != nil || !lister.stopped {
				return err
			}
			return errStopped
		},
	}
	flags.register(cmd, "", "print one object for each board, with how many shortest solutions it has")
	return cmd
}

type pathLister struct {
	cmd     *cobra.Command
	out     *bufio.Writer
	options solver.Options
	json    bool

	goal    model.Board
	paths   *solution.Paths // for that goal
	boards  int
	stopped bool
}

func (l *pathLister) list(puzzle model.Puzzle, result solver.Result) error {
	l.boards++
	row := pathsRow{Board: puzzle.Start.String(), Goal: puzzle.Goal.String(), Status: result.Status}
	var count int64
	var why string
	switch {
	case result.Status == solver.Unsolvable:
		row.Solutions = &count
	case result.Status == solver.Stopped:
		why = reason(puzzle, result, l.options)
	case !result.Optimal:
		why = "this board is too far from its goal to find its shortest solutions"
	default:
		var err error
		count, err = l.count(puzzle, len(result.Moves))
		switch {
		case errors.Is(err, context.DeadlineExceeded):
			why = "the count reached its time limit; raise --timeout"
		case err != nil:
			return err
		default:
			row.Length, row.Solutions = new(len(result.Moves)), &count
		}
	}
	if why != "" {
		row.Status, l.stopped = solver.Stopped, true
		l.cmd.PrintErrf("board %d: %s\n", l.boards, why)
	}
	return l.write(row, puzzle.Start, count)
}

func (l *pathLister) count(puzzle model.Puzzle, length int) (count int64, err error) {
	ctx := l.cmd.Context()
	if puzzle.Goal != l.goal {
		l.goal = puzzle.Goal
		l.paths, err = solution.NewPaths(ctx, puzzle.Goal)
		if err != nil {
			return 0, err
		}
	}
	if l.options.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, l.options.Timeout)
		defer cancel()
	}
	if !heuristic.CanAudit(puzzle.Goal.Size()) { // the count may take long, and the answers so far should not wait for it
		if err := l.out.Flush(); err != nil {
			return 0, err
		}
	}
	return l.paths.Count(ctx, puzzle.Start, length)
}

// write returns only the last write's error, since the buffer keeps the first.
func (l *pathLister) write(row pathsRow, start model.Board, count int64) (err error) {
	if l.json {
		return json.NewEncoder(l.out).Encode(row)
	}
	if l.boards > 1 {
		_, err = fmt.Fprintln(l.out)
	}
	if row.Status != solver.Solved {
		_, err = fmt.Fprintln(l.out, row.Status)
	}
	for i := int64(0); i < count && err == nil; i++ {
		_, err = fmt.Fprintln(l.out, notation.FormatMoves(l.paths.At(start, i)))
	}
	return err
}
