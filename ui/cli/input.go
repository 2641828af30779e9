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
}

func (f *inputFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.board, "board", "", "the board, as `TEXT`, in place of files or standard input")
	registerGoal(cmd, &f.goal)
	flags.Lookup("goal").Usage += ", in place of the file's own"
	flags.StringVar(&f.size, "size", "", "`ROWSxCOLS`, for a board on one line that is not square")
}

// puzzle reads the one puzzle of a command that searches within the options' memory.
func (f *inputFlags) puzzle(cmd *cobra.Command, files []string, options solver.Options) (model.Puzzle, error) {
	puzzles, err := f.puzzles(cmd, files)
	if err != nil {
		return model.Puzzle{}, err
	}
	if len(puzzles) > 1 {
		return model.Puzzle{}, fmt.Errorf("%s takes one board, but there are %d", cmd.Name(), len(puzzles))
	}
	memory.Limit(options.MaxMemory)
	return puzzles[0], nil
}

// puzzles reads all the input, so that a fault is found before any board is answered.
func (f *inputFlags) puzzles(cmd *cobra.Command, files []string) ([]model.Puzzle, error) {
	var from source
	if cmd.Flags().Changed("size") {
		var err error
		from.Size, err = notation.ParseSize(f.size)
		if err != nil {
			return nil, fmt.Errorf("--size: %w", err)
		}
	}
	if cmd.Flags().Changed("goal") {
		from.goal = cmp.Or(f.goal, " ") // an empty goal is a slip, and must not pass for none
	}
	switch given := cmd.Flags().Changed("board"); {
	case given && len(files) > 0:
		return nil, fmt.Errorf("both --board and the file %q were given; put quotes round a board that has spaces", files[0])
	case given:
		return from.read("--board", strings.NewReader(f.board))
	case len(files) == 0:
		if isTerminal(cmd.InOrStdin()) {
			cmd.PrintErrln("Type boards, such as 2 3 4 1 5 x 7 6 8, then Ctrl+D (on Windows, Ctrl+Z and Enter).")
		}
		return from.read("standard input", cmd.InOrStdin())
	}
	var all []model.Puzzle
	for _, name := range files {
		puzzles, err := from.readFile(name)
		if err != nil {
			return nil, err
		}
		all = append(all, puzzles...)
	}
	return all, nil
}

func withSizeAdvice(err error) error {
	if errors.Is(err, notation.ErrShape) {
		return fmt.Errorf("%w, or give --size ROWSxCOLS", err)
	}
	return err
}

// source says how each text is read.
type source struct {
	notation.Options
	goal string // in place of the text's own, unless empty
}

func (s source) readFile(name string) ([]model.Puzzle, error) {
	file, err := os.Open(name)
	if err != nil {
		if _, boardErr := notation.ParseBoard(name, s.Options); boardErr == nil {
			err = fmt.Errorf("%w; to solve it as a board, put --board before it", err)
		}
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return s.read(name, file)
}

func (s source) read(name string, r io.Reader) (puzzles []model.Puzzle, err error) {
	document, err := notation.Read(r, s.Options)
	if err == nil {
		puzzles, err = document.Puzzles(s.goal)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, withSizeAdvice(err))
	}
	return puzzles, nil
}
