package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/atlas"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/feature/play"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/feature/solution"
	"slidewise/ui/internal/files"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// exporter is one run of the export command.
type exporter struct {
	cmd         *cobra.Command
	figure, out string
	step        int
	omit        export.Parts
	moves       string
	puzzle      model.Puzzle
	options     solver.Options
	stopped     error // errStopped if a limit cut short the tree that is drawn
}

func exportCommand() *cobra.Command {
	var e exporter
	var input inputFlags
	var search searchFlags
	cmd := &cobra.Command{
		Use:   "export --figure board|solution|tiles|tree|steps|map --out FILE [FILE]",
		Short: "Draw a board, its solution, its search tree or its map into a file",
		Long: `The ending of --out picks the format: .png, .svg, .pdf, or .tex (PGF, for LaTeX); a solution may be an animated .gif too, and a map cannot be .tex.
--step is the move of the solution that a board shows (default 0, the start), or the step of a tree or a map (default the last).
--figure tiles lists the tiles to slide, for a solution of any length, in a .pdf or a .txt.
--figure steps writes a PDF with a slide for each step of the search, up to --step.`,
		Example: `  slidewise-cli export --figure tree --board "2 8 3 1 6 4 7 x 5" --goal spiral --algo astar --step 3 --out tree.pdf
  slidewise-cli export --figure solution --out solution.gif puzzle.txt`,
		RunE: func(cmd *cobra.Command, paths []string) (err error) {
			err = cmp.Or(e.check(cmd), checkOutput(cmd, "--out", e.out, append(paths, goalFile(cmd))...))
			if err != nil {
				return err
			}
			e.options, err = search.options()
			if err != nil {
				return err
			}
			e.puzzle, err = input.puzzle(cmd, paths, e.options)
			if err != nil {
				return err
			}
			item, err := e.item()
			if err != nil {
				return err
			}
			return cmp.Or(files.Export(cmd.Context(), e.out, item.Without(e.omit)), e.stopped)
		},
	}
	input.register(cmd)
	registerCost(cmd, &input.cost)
	search.registerLimits(cmd)
	search.registerMethod(cmd, solver.Auto)
	cmd.Flags().StringVar(&e.figure, "figure", "", "the `NAME` of what to draw: board, solution, tiles, tree, steps or map")
	cmd.Flags().StringVar(&e.out, "out", "", "the `FILE` to write")
	cmd.Flags().IntVar(&e.step, "step", 0, "the `NUMBER` of the move or of the search's step")
	cmd.Flags().BoolVar(&e.omit.Captions, "no-captions", false, "leave out the sentences under the picture")
	cmd.Flags().BoolVar(&e.omit.Answers, "no-answers", false,
		"leave out the solution, its length and all that comes after the step")
	cmd.Flags().StringVar(&e.moves, "notation", "blank", "the `NAME` of the way to write moves: blank, tile or numbers")
	return cmd
}

// check finds a slip in the flags before any search is made.
func (e *exporter) check(cmd *cobra.Command) error {
	e.cmd = cmd
	formats := export.PageFormats
	whole := e.figure == "solution" || e.figure == "tiles"
	switch {
	case e.figure == "":
		return errors.New("--figure is missing: choose board, solution, tiles, tree, steps or map")
	case !slices.Contains([]string{"board", "solution", "tiles", "tree", "steps", "map"}, e.figure):
		return fmt.Errorf("--figure: %q is not board, solution, tiles, tree, steps or map", e.figure)
	case e.out == "":
		return errors.New("--out: name the file to write")
	case whole && e.stepped():
		return errors.New("--step is for a board, a tree or a map; a solution shows every move")
	case whole && e.omit.Answers:
		return errors.New("--no-answers would leave nothing of a solution: draw the board instead")
	case !slices.Contains([]string{"blank", "tile", "numbers"}, e.moves):
		return fmt.Errorf("--notation: %q is not blank, tile or numbers", e.moves)
	case e.figure == "steps":
		formats = []export.Format{export.PDF}
	case e.figure == "solution":
		formats = export.SolutionFormats
	case e.figure == "tiles":
		formats = play.TileListFormats
	case e.figure == "map":
		formats = export.MapFormats
	}
	_, err := export.FormatOf(e.out, formats)
	return err
}

func (e *exporter) stepped() bool { return e.cmd.Flags().Changed("step") }

func (e *exporter) checkStep(last int) error {
	if e.step < 0 || e.step > last {
		return fmt.Errorf("--step: %d is not from 0 to %d", e.step, last)
	}
	return nil
}

func (e *exporter) item() (export.Item, error) {
	if e.figure == "board" && e.step == 0 {
		return export.Board(e.puzzle.Start, e.puzzle.Goal, "Start", model.Blank), nil
	}
	if e.figure == "map" && e.puzzle.Cost != model.UnitCost {
		return export.Item{}, atlas.ErrCosts
	}
	result, err := solver.Solve(e.cmd.Context(), e.puzzle, e.options)
	switch {
	case err != nil:
		return export.Item{}, err
	case result.Status == solver.Unsolvable:
		return export.Item{}, errors.New("only the start can be drawn, " +
			"since it is unsolvable: " + reason(e.puzzle, result, e.options))
	case e.figure == "tree" || e.figure == "steps" || e.figure == "map":
		return e.search(result)
	case result.Status == solver.Stopped:
		e.cmd.PrintErrln(reason(e.puzzle, result, e.options))
		return export.Item{}, errStopped
	}
	if e.figure == "tiles" {
		return play.TileList(e.puzzle, result.Moves, result.Optimal), nil
	}
	caption := words.AnswerCaption(e.puzzle, e.options, result)
	if e.figure == "solution" {
		return solution.Item(e.puzzle.Start, result.Moves, words.Notation(e.moves), caption...), nil
	}
	if err := e.checkStep(len(result.Moves)); err != nil {
		return export.Item{}, err
	}
	board := e.puzzle.Start.Path(result.Moves)[e.step]
	return export.Board(board, e.puzzle.Goal, fmt.Sprintf("Move %d of %d", e.step, len(result.Moves)),
		words.MovedTile(board, result.Moves[e.step-1]), caption...), nil
}

// search draws even a search that was stopped, whose first steps are as good as any.
func (e *exporter) search(result solver.Result) (export.Item, error) {
	record, err := trace.Replay(e.cmd.Context(), e.puzzle, e.options, result)
	if err != nil {
		return export.Item{}, err
	}
	if !e.stepped() {
		e.step = record.Length()
	}
	e.stopped = recordLimits(e.cmd, record, e.options, e.step > record.Expansions())
	if e.stopped != nil && e.step > record.Length() {
		e.cmd.PrintErrf("nothing was written, since the record ends at step %d\n", record.Length())
		return export.Item{}, e.stopped
	}
	if err := e.checkStep(record.Length()); err != nil {
		return export.Item{}, err
	}
	if e.figure == "map" {
		return search.MapItem(record.At(e.step)), nil
	}
	frame, options := record.At(e.step), figure.Options{Selected: trace.None, Notation: words.Notation(e.moves)}
	if e.figure == "tree" {
		return search.TreeItem(frame, options), nil
	}
	steps := search.StepsItem(frame, options)
	if err := steps.Without(e.omit).Refusal(export.PDF); err != nil {
		return export.Item{}, fmt.Errorf("%w (--step names the last one)", err)
	}
	return steps, nil
}
