package cli

import (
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
	flags.StringVar(&f.size, "size", "", "`ROWSxCOLS`, for a board on one line that is not square")
}

// puzzles reads all the input, so that a fault is found before any board is answered.
func (f *inputFlags) puzzles(cmd *cobra.Command, files []string) ([]model.Puzzle, error) {
	boards, err := f.boards(cmd, files)
	if err != nil {
		return nil, withSizeAdvice(err)
	}
	goals := map[model.Size]model.Board{}
	puzzles := make([]model.Puzzle, len(boards))
	for i, board := range boards {
		goal, known := goals[board.Size()]
		if !known {
			if goal, err = notation.ParseGoal(f.goal, board.Size()); err != nil {
				return nil, err
			}
			goals[board.Size()] = goal
		}
		puzzles[i] = model.Puzzle{Start: board, Goal: goal}
	}
	return puzzles, nil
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

func (f *inputFlags) boards(cmd *cobra.Command, files []string) ([]model.Board, error) {
	var options notation.Options
	if cmd.Flags().Changed("size") {
		var err error
		if options.Size, err = notation.ParseSize(f.size); err != nil {
			return nil, fmt.Errorf("--size: %w", err)
		}
	}
	switch given := cmd.Flags().Changed("board"); {
	case given && len(files) > 0:
		return nil, fmt.Errorf("both --board and the file %q were given; put quotes round a board that has spaces", files[0])
	case given:
		return readBoards("--board", strings.NewReader(f.board), options)
	case len(files) == 0:
		if isTerminal(cmd.InOrStdin()) {
			cmd.PrintErrln("Type boards, such as 2 3 4 1 5 x 7 6 8, then Ctrl+D (on Windows, Ctrl+Z and Enter).")
		}
		return readBoards("standard input", cmd.InOrStdin(), options)
	}
	var all []model.Board
	for _, name := range files {
		boards, err := readFile(name, options)
		if err != nil {
			return nil, err
		}
		all = append(all, boards...)
	}
	return all, nil
}

func withSizeAdvice(err error) error {
	if errors.Is(err, notation.ErrShape) {
		return fmt.Errorf("%w, or give --size ROWSxCOLS", err)
	}
	return err
}

func readFile(name string, options notation.Options) ([]model.Board, error) {
	file, err := os.Open(name)
	if err != nil {
		if _, boardErr := notation.ParseBoard(name, options); boardErr == nil {
			err = fmt.Errorf("%w; to solve it as a board, put --board before it", err)
		}
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return readBoards(name, file, options)
}

func readBoards(source string, r io.Reader, options notation.Options) ([]model.Board, error) {
	document, err := notation.Read(r, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	return document.Boards, nil
}
