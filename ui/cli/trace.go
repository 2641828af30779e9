package cli

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

func traceCommand() *cobra.Command {
	var flags puzzleFlags
	var asCSV, asSteps bool
	cmd := &cobra.Command{
		Use:   "trace [FILE]",
		Short: "Print one board's search, an expansion to a row",
		Long: `Prints each expansion in order: its board, g, h and f, and the children that were kept and dropped, each
named by the blank's move. A child marked * replaces a longer path to its board, one marked + waits beside
another copy of it, and one marked ! is held by the other side. How the search ended goes to standard error.
Columns that the algorithm has no use for are left out, except in CSV and JSON.

` + catalogueHelp(),
		Example: `  slidewise-cli trace --board "2 8 3 1 6 4 7 x 5" --goal spiral --algo astar --heuristic misplaced
  slidewise-cli trace --board "4 1 2/5 x 3" --algo bibfs --json`,
		RunE: func(cmd *cobra.Command, files []string) error {
			puzzle, options, err := flags.readOne(cmd, files)
			if err != nil {
				return err
			}
			write := writeTraceTable
			switch {
			case flags.json:
				write = writeTraceJSON
			case asCSV:
				write = writeTraceCSV
			case asSteps:
				write = writeStepTable
			}
			return traceOne(cmd, puzzle, options, write)
		},
	}
	flags.register(cmd, solver.Auto, "print one JSON object for each expansion")
	registerCost(cmd, &flags.input.cost)
	cmd.Flags().BoolVar(&asCSV, "csv", false, "print the table as CSV")
	cmd.Flags().BoolVar(&asSteps, "steps", false,
		"print the step table of a worksheet's key: node taken, children, frontier and closed list")
	cmd.MarkFlagsMutuallyExclusive("csv", "json", "steps")
	return cmd
}

func traceOne(cmd *cobra.Command, puzzle model.Puzzle, options solver.Options,
	write func(io.Writer, *trace.Record) error) error {
	result, err := solver.Solve(cmd.Context(), puzzle, options)
	if err != nil {
		return err
	}
	if result.Status == solver.Unsolvable {
		cmd.PrintErrln("unsolvable: " + reason(puzzle, result, options))
		return nil
	}
	record, err := trace.Replay(cmd.Context(), puzzle, options, result)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	if err := errors.Join(write(out, record), out.Flush()); err != nil {
		return err
	}

	cmd.PrintErrln(words.Step(record.At(record.Length())))
	if result.Status == solver.Solved {
		cmd.PrintErrf("%s: %s (%s expanded, %s generated)\n", words.Method(result.Algorithm, result.Heuristic, options.Weight),
			words.AbridgedMoves(result.Moves), words.Number(result.Expanded), words.Number(result.Generated))
	}
	return recordLimits(cmd, record, options, true)
}

func writeTraceJSON(w io.Writer, record *trace.Record) error {
	encoder := json.NewEncoder(w)
	for row := range record.Rows() {
		if err := encoder.Encode(row); err != nil {
			return err
		}
	}
	return nil
}

func writeTraceCSV(w io.Writer, record *trace.Record) error {
	table := csv.NewWriter(w)
	for cells := range record.Cells() {
		if err := table.Write(cells); err != nil {
			return err
		}
	}
	table.Flush()
	return table.Error()
}

func writeTraceTable(w io.Writer, record *trace.Record) error {
	const block = 1000 // rows aligned together, so that a long trace is not held whole
	var rows [][]string
	var useful []bool
	for cells := range record.Cells() {
		var row []string
		for i, cell := range cells {
			if i == len(useful) { // the first row has the headings
				useful = append(useful, hasUseFor(record, cell))
			}
			if useful[i] {
				row = append(row, cmp.Or(cell, "-"))
			}
		}
		rows = append(rows, row)
		if len(rows) == block {
			if err := writeTable(w, rows); err != nil {
				return err
			}
			rows = rows[:0]
		}
	}
	return writeTable(w, rows)
}

// hasUseFor reports whether a column of trace.Record.Cells tells a person anything about this search.
func hasUseFor(record *trace.Record, heading string) bool {
	switch heading {
	case "side":
		return record.TwoSided()
	case "h":
		return record.Informed()
	case "f":
		return record.Informed() && record.Traits.Priority != solver.PriorityH
	case "dropped":
		return record.Options.Duplicates != solver.TreeSearch && record.Options.Duplicates != solver.KeepAll
	}
	return true
}
