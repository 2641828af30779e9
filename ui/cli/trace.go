package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/memory"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

func traceCommand() *cobra.Command {
	var flags puzzleFlags
	cmd := &cobra.Command{
		Use:   "trace [FILE]",
		Short: "Print one board's search, an expansion to a row",
		Long: `Prints each expansion in order: its board, g, h and f, and the children that were kept and dropped, each
named by the blank's move. A child marked * replaces a longer path to its board, and one marked ! is held
by the other side. How the search ended goes to standard error.

` + catalogueHelp(),
		Example: `  slidewise-cli trace --board "2 8 3 1 6 4 7 x 5" --goal spiral --algo astar --heuristic misplaced
  slidewise-cli trace --board "4 1 2/5 x 3" --algo bibfs --json`,
		RunE: func(cmd *cobra.Command, files []string) error {
			puzzle, options, err := flags.readOne(cmd, files)
			if err != nil {
				return err
			}
			return traceOne(cmd, puzzle, options, flags.json)
		},
	}
	flags.register(cmd, solver.Auto, "print one JSON object for each expansion")
	return cmd
}

func traceOne(cmd *cobra.Command, puzzle model.Puzzle, options solver.Options, asJSON bool) error {
	memory.Limit(options.MaxMemory + trace.MaxBytes)
	result, err := solver.Solve(cmd.Context(), puzzle, options)
	if err != nil {
		return err
	}
	if result.Status == solver.Unsolvable {
		cmd.PrintErrln("unsolvable: " + reason(result, options))
		return nil
	}
	record, err := trace.Replay(cmd.Context(), puzzle, options, result)
	if err != nil {
		return err
	}
	out, write := bufio.NewWriter(cmd.OutOrStdout()), writeTraceTable
	if asJSON {
		write = writeTraceJSON
	}
	if err := errors.Join(write(out, record), out.Flush()); err != nil {
		return err
	}

	cmd.PrintErrln(record.At(record.Length()).Sentence())
	if result.Status == solver.Stopped {
		cmd.PrintErrln(reason(result, options))
		return errStopped
	}
	cmd.PrintErrf("%s: %s (%s expanded, %s generated)\n", words.Method(result.Algorithm, result.Heuristic),
		notation.FormatMoves(result.Moves), words.Number(result.Expanded), words.Number(result.Generated))
	return nil
}

// expansion is one line of --json. Its keys are a promise to other programs.
type expansion struct {
	Step  int    `json:"step"`
	Side  string `json:"side"`
	Bound *int   `json:"bound,omitempty"`
	tracedNode
	Kept    []tracedChild `json:"kept"`
	Dropped []tracedChild `json:"dropped"`
	Met     *tracedChild  `json:"met,omitempty"`
}

type tracedNode struct {
	Board string  `json:"board"`
	G     int32   `json:"g"`
	H     int32   `json:"h"`
	F     float64 `json:"f"`
}

type tracedChild struct {
	Move string `json:"move"`
	tracedNode
	Replaces bool `json:"replaces,omitempty"`
}

func expansionAt(record *trace.Record, step int) expansion {
	id := record.Current(step)
	node, board := record.Node(id), record.Board(id)
	row := expansion{
		Step: step, Side: [...]string{"start", "goal"}[node.Side],
		tracedNode: tracedNode{board.String(), node.G, node.H, record.F(id)},
		Kept:       []tracedChild{}, Dropped: []tracedChild{},
	}
	if record.Deepens() {
		_, bound := record.Round(id)
		row.Bound = &bound
	}
	for _, e := range record.Children(id) {
		after, _ := board.Move(e.Move)
		child := tracedChild{notation.FormatMoves([]model.Move{e.Move}), tracedNode{after.String(), e.G, e.H, record.FOf(e.G, e.H)}, e.Kind == solver.Replaced}
		switch e.Kind {
		case solver.Dropped, solver.CutOff:
			row.Dropped = append(row.Dropped, child)
		case solver.Met:
			row.Met = &child
		default:
			row.Kept = append(row.Kept, child)
		}
	}
	return row
}

func writeTraceJSON(w io.Writer, record *trace.Record) error {
	encoder := json.NewEncoder(w)
	for step := 1; step <= record.Expansions(); step++ {
		if err := encoder.Encode(expansionAt(record, step)); err != nil {
			return err
		}
	}
	return nil
}

func writeTraceTable(w io.Writer, record *trace.Record) error {
	const block = 10_000 // rows aligned together, so that a long trace is not held whole
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	head := "step\tside\tboard\tg\th\tf\tkept\tdropped"
	if record.Deepens() {
		head = strings.NewReplacer("side", record.BoundName(), "dropped", "cut off").Replace(head)
	}
	_, err := fmt.Fprintln(table, head)
	for step := 1; step <= record.Expansions() && err == nil; step++ {
		row := expansionAt(record, step)
		if row.Bound != nil {
			row.Side = strconv.Itoa(*row.Bound)
		}
		_, err = fmt.Fprintf(table, "%d\t%s\t%s\t%d\t%d\t%g\t%s\t%s\n", step, row.Side, row.Board, row.G, row.H, row.F,
			listChildren(row.Kept, row.Met, record.Informed()), listChildren(row.Dropped, nil, record.Informed()))
		if step%block == 0 && err == nil {
			err = table.Flush()
		}
	}
	return errors.Join(err, table.Flush())
}

func listChildren(children []tracedChild, met *tracedChild, withF bool) string {
	var names []string
	for _, child := range children {
		name := child.Move
		if withF {
			name += fmt.Sprintf("(f=%g)", child.F)
		}
		if child.Replaces {
			name += "*"
		}
		names = append(names, name)
	}
	if met != nil {
		names = append(names, met.Move+"!")
	}
	return cmp.Or(strings.Join(names, " "), "-")
}
