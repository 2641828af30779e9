package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/memory"
)

// inputFlags say which puzzles a command works on.
type inputFlags struct {
	board, goal, size string
	pairs             bool
	cost              model.Cost
}

func (f *inputFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.board, "board", "", "the board, as `TEXT`, in place of files or standard input")
	registerGoal(cmd, &f.goal)
	flags.Lookup("goal").Usage += ", in place of the file's own"
	flags.StringVar(&f.size, "size", "", "`ROWSxCOLS`, for a board on one line that is not square")
	flags.BoolVar(&f.pairs, "pairs", false, "read the boards as start, goal, start, goal")
}

func registerCost(cmd *cobra.Command, cost *model.Cost) {
	cmd.Flags().TextVar(cost, "cost", model.UnitCost,
		"a move's `COST`: unit for 1, or tile for the number of the tile that slides")
}

// puzzle reads the one puzzle of a command that searches within the options' memory.
func (f *inputFlags) puzzle(cmd *cobra.Command, files []string, options solver.Options) (model.Puzzle, error) {
	puzzles, err := f.puzzles(cmd, files)
	if err != nil {
		return model.Puzzle{}, err
	}
	if puzzles.count > 1 {
		return model.Puzzle{}, fmt.Errorf("%s takes one board, but there are %d", cmd.Name(), puzzles.count)
	}
	memory.Limit(options.MaxMemory)
	only, err := puzzles.documents[0].Puzzles(puzzles.goal)
	if err != nil {
		return model.Puzzle{}, err
	}
	return only[0], nil
}

// puzzles reads all the input, so that a fault is found before any board is answered.
func (f *inputFlags) puzzles(cmd *cobra.Command, files []string) (*puzzleList, error) {
	from := source{Options: notation.Options{Pairs: f.pairs}, cmd: cmd, puzzleList: &puzzleList{}, cost: f.cost}
	if cmd.Flags().Changed("size") {
		var err error
		from.Size, err = notation.ParseSize(f.size)
		if err != nil {
			return nil, fmt.Errorf("--size: %w", err)
		}
	}
	if cmd.Flags().Changed("goal") {
		if f.pairs {
			return nil, errors.New("--pairs gives each board its goal, so leave out --goal")
		}
		from.goal = cmp.Or(f.goal, " ") // an empty goal is a slip, and must not pass for none
	}
	switch given := cmd.Flags().Changed("board"); {
	case given && len(files) > 0:
		return nil, fmt.Errorf("both --board and the file %q were given; put quotes round a board that has spaces",
			files[0])
	case given:
		return from.puzzleList, from.read("--board", strings.NewReader(f.board))
	case len(files) == 0:
		if isTerminal(cmd.InOrStdin()) {
			cmd.PrintErrln("Type boards, such as 2 3 4 1 5 x 7 6 8, then Ctrl+D (on Windows, Ctrl+Z and Enter).")
		}
		return from.puzzleList, from.read("standard input", cmd.InOrStdin())
	}
	documents, err := notation.ReadFiles(files, from.readFile)
	for i := 0; i < len(documents) && err == nil; i++ {
		err = from.take(documents[i].Path, documents[i])
	}
	return from.puzzleList, err
}

func withSizeAdvice(err error) error {
	if errors.Is(err, notation.ErrShape) {
		return fmt.Errorf("%w, or give --size ROWSxCOLS", err)
	}
	return err
}

// source reads texts into a list.
type source struct {
	notation.Options
	*puzzleList
	cmd  *cobra.Command
	cost model.Cost // as --cost gives it
}

func (s source) readFile(name string) (notation.Document, error) {
	file, err := os.Open(name)
	if err != nil {
		if _, boardErr := notation.ParseBoard(name, notation.Options{Size: s.Size}); boardErr == nil {
			err = fmt.Errorf("%w; to solve it as a board, put --board before it", err)
		}
		return notation.Document{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return s.parse(name, file)
}

func (s source) parse(name string, r io.Reader) (notation.Document, error) {
	document, err := notation.Read(r, s.Options)
	if err != nil {
		err = fmt.Errorf("%s: %w", name, withSizeAdvice(err))
	}
	return document, err
}

func (s source) read(name string, r io.Reader) error {
	document, err := s.parse(name, r)
	if err != nil {
		return err
	}
	return s.take(name, document)
}

func (s source) take(name string, document notation.Document) error {
	switch flag := s.cmd.Flags().Lookup("cost"); {
	case flag == nil && document.Cost != model.UnitCost:
		return fmt.Errorf("%s: %s needs every move to cost 1, so take out the line that gives the cost",
			name, s.cmd.Name())
	case flag != nil && flag.Changed:
		document.Cost = s.cost
	}
	if err := s.add(document); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if doubt := s.doubt(document); doubt != "" {
		s.cmd.PrintErrf("%s: %s\n", name, doubt)
	}
	return nil
}

// doubt says how a text was read, if it could have been meant otherwise.
func (s source) doubt(document notation.Document) string {
	boards := document.Boards
	switch hint := document.GoalHint(); {
	case hint != "" && s.goal != "":
		return fmt.Sprintf("took %s for the text's goal because of %q, but --goal replaces it", document.Goal, hint)
	case hint != "":
		return fmt.Sprintf("took %s for the goal because of %q; a label that starts with \"goal\" leaves no doubt",
			document.Goal, hint)
	case !document.GivesGoal() && len(boards) == 2 && boards[0].Size() == boards[1].Size():
		return "read two boards as two starts; if the second is the goal, give --pairs in place of any --goal"
	}
	return ""
}
