package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/feature/check"
	"slidewise/ui/internal/memory"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/words"
)

var countUsage = map[check.Kind]string{
	check.Expanded:  "the `NUMBER` of nodes that your program expanded",
	check.Generated: "the `NUMBER` of nodes that it generated",
	check.Peak:      "the greatest `NUMBER` of nodes in its frontier",
	check.Stored:    "the `NUMBER` of boards that it held",
	check.Length:    "the `NUMBER` of moves in its solution",
	check.Unknown:   "a `NUMBER` of nodes, if you do not know which kind",
}

type matchFlags struct {
	puzzleFlags
	counts map[check.Kind]*string
	trace  string
}

func matchCommand() *cobra.Command {
	flags := matchFlags{counts: map[check.Kind]*string{}}
	cmd := &cobra.Command{
		Use:   "match [FILE]",
		Short: "Check your program's counts or trace, and find the rules that give them",
		Long: `Says Correct, Wrong or Cannot tell of your program's counts or trace, and then why. It runs the algorithm under the rules
that you do not set, with some common mistakes and with the other standard goals, and lists those that give exactly the
same, the best first. Many causes fit one number, so a whole trace tells most. In a trace that goes wrong, it names
the first step that no correct search would take. It reads what trace prints, and logs that label their expansions.`,
		Example: `  slidewise-cli match --board "6 4 7 8 5 x 3 2 1" --algo astar --expanded 20290 --peak 8665
  slidewise-cli match --goal first --trace expanded.txt`,
		RunE: flags.run,
	}
	flags.register(cmd, solver.AStar, "print one JSON object for each cause")
	registerCost(cmd, &flags.input.cost)
	names := []string{"trace"}
	for _, kind := range check.Kinds() {
		flags.counts[kind] = cmd.Flags().String(string(kind), "", countUsage[kind])
		names = append(names, string(kind))
	}
	cmd.Flags().StringVar(&flags.trace, "trace", "",
		"a `FILE` of the boards in the order of expansion, the start first; - is standard input")
	cmd.MarkFlagsOneRequired(names...)
	return cmd
}

func (f *matchFlags) run(cmd *cobra.Command, files []string) error {
	evidence := check.Evidence{Counts: map[check.Kind]int64{}}
	for _, kind := range check.Kinds() {
		if !cmd.Flags().Changed(string(kind)) {
			continue
		}
		count, err := words.ParseNumber(*f.counts[kind])
		if err != nil {
			return fmt.Errorf("--%s: %w", kind, err)
		}
		evidence.Counts[kind] = count
	}
	options, err := f.search.options()
	if err != nil {
		return err
	}
	if options.Algorithm == solver.Auto {
		return errors.New("auto has no fixed counts: give the --algo that you used")
	}
	var puzzle model.Puzzle
	if cmd.Flags().Changed("trace") {
		counts := evidence.Counts
		puzzle, evidence, err = f.readTrace(cmd, files, options)
		evidence.Counts = counts
	} else {
		puzzle, err = f.input.puzzle(cmd, files, options)
	}
	if err != nil {
		return err
	}
	bar := newProgress(cmd, "Trying the rules")
	report, err := check.Match(cmd.Context(), puzzle, options, evidence,
		func(r check.Report) { bar.show(float64(r.Tried) / float64(r.Planned)) })
	bar.end()
	if errors.Is(err, check.ErrUnsolvable) {
		cmd.PrintErrln(words.Grade(study.CannotTell), words.Sentence(err.Error()))
		return nil
	}
	if err != nil {
		return err
	}
	err = writeReport(cmd, report, options, f.json)
	if report.CutShort > 0 {
		return cmp.Or(err, stoppedBy(cmd, report.Stopped))
	}
	return err
}

// readTrace takes the start from the trace, unless a board is given too.
func (f *matchFlags) readTrace(cmd *cobra.Command, files []string,
	options solver.Options) (puzzle model.Puzzle, evidence check.Evidence, err error) {
	var size model.Size
	hasBoard := len(files) > 0 || cmd.Flags().Changed("board")
	if hasBoard {
		puzzle, err = f.input.puzzle(cmd, files, options)
		size = puzzle.Start.Size()
	} else if cmd.Flags().Changed("size") {
		size, err = notation.ParseSize(f.input.size)
	}
	if err != nil {
		return puzzle, evidence, err
	}
	evidence, goal, err := readTraceFile(cmd.InOrStdin(), f.trace, size)
	switch {
	case err != nil:
		return puzzle, evidence, fmt.Errorf("--trace: %w", withSizeAdvice(err))
	case hasBoard && evidence.Trace[0] != puzzle.Start:
		return puzzle, evidence, fmt.Errorf("--trace: the first board must be the start, %v, but it is %v",
			puzzle.Start, evidence.Trace[0])
	case hasBoard:
		return puzzle, evidence, nil
	case cmd.Flags().Changed("goal"):
		goal = cmp.Or(f.input.goal, " ") // an empty goal is a slip, and must not pass for none
	}
	memory.Limit(options.MaxMemory)
	puzzle.Start, puzzle.Cost = evidence.Trace[0], f.input.cost
	puzzle.Goal, err = notation.ParseGoal(cmp.Or(goal, string(model.BlankLast)), puzzle.Start.Size())
	return puzzle, evidence, err
}

func readTraceFile(stdin io.Reader, name string, size model.Size) (check.Evidence, string, error) {
	if name == "-" {
		return check.ReadTrace(stdin, size)
	}
	file, err := os.Open(name)
	if err != nil {
		return check.Evidence{}, "", err
	}
	defer func() { _ = file.Close() }() // it was only read
	return check.ReadTrace(file, size)
}
