package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/model/notation"
)

func registerGoal(cmd *cobra.Command, goal *string) {
	*goal = string(model.BlankLast)
	cmd.Flags().Var(&goalValue{text: goal}, "goal", "the `GOAL`: last, first, spiral, a board, or a file that holds one")
}

// goalValue is the text of --goal. A file's name is replaced by the goal in that file.
type goalValue struct {
	text *string
	file string // that it came from, if any
}

var fileEnding = regexp.MustCompile(`\.\pL{2,4}$`)

func (g *goalValue) String() string { return *g.text }

func (g *goalValue) Type() string { return "string" }

func (g *goalValue) Set(text string) error {
	*g.text, g.file = text, ""
	if _, err := notation.ParseBoard(text, notation.Options{}); err == nil ||
		slices.Contains(model.Goals(), model.Goal(text)) {
		return nil
	}
	file, err := os.Open(text)
	if err != nil && !fileEnding.MatchString(text) {
		return nil // it is no file's name, and is read when the size is known
	} else if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	var whole strings.Builder
	document, err := notation.Read(io.TeeReader(file, &whole), notation.Options{})
	if only, ok := errors.AsType[notation.OnlyGoalError](err); ok {
		document.Goal = only.Goal
	} else if whole.Len() == 0 {
		return err
	}
	*g.text, g.file = cmp.Or(document.Goal, whole.String()), text
	return nil
}

// goalFile returns the file that a command's --goal was read from, or "".
func goalFile(cmd *cobra.Command) string {
	return cmd.Flags().Lookup("goal").Value.(*goalValue).file
}

// goalFlags give the goal to a command that reads no board.
type goalFlags struct{ goal, size string }

func (f *goalFlags) register(cmd *cobra.Command, size string) {
	registerGoal(cmd, &f.goal)
	cmd.Flags().StringVar(&f.size, "size", size, "`ROWSxCOLS`, unless the goal is a board")
}

func (f *goalFlags) read(cmd *cobra.Command) (model.Board, error) {
	if !cmd.Flags().Changed("size") {
		goal, err := notation.ParseBoard(f.goal, notation.Options{})
		if err == nil {
			return goal, nil
		} else if strings.ContainsAny(f.goal, "0123456789") {
			return goal, fmt.Errorf("in the goal: %w", withSizeAdvice(err))
		}
	}
	size, err := notation.ParseSize(f.size)
	if err != nil {
		return model.Board{}, fmt.Errorf("--size: %w", err)
	}
	return notation.ParseGoal(f.goal, size)
}
