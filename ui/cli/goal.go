package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/model/notation"
)

func registerGoal(cmd *cobra.Command, goal *string) {
	cmd.Flags().StringVar(goal, "goal", string(model.BlankLast), "the `GOAL`: last, first, spiral, or a board")
}

// goalFlags give the goal to a command that reads no board.
type goalFlags struct{ goal, size string }

func (f *goalFlags) register(cmd *cobra.Command, size string) {
	registerGoal(cmd, &f.goal)
	cmd.Flags().StringVar(&f.size, "size", size, "`ROWSxCOLS`, unless the goal is a board")
}

func (f *goalFlags) read(cmd *cobra.Command) (model.Board, error) {
	if !cmd.Flags().Changed("size") && strings.ContainsAny(f.goal, "0123456789") {
		goal, err := notation.ParseBoard(f.goal, notation.Options{})
		if err != nil {
			err = fmt.Errorf("in the goal: %w", withSizeAdvice(err))
		}
		return goal, err
	}
	size, err := notation.ParseSize(f.size)
	if err != nil {
		return model.Board{}, fmt.Errorf("--size: %w", err)
	}
	return notation.ParseGoal(f.goal, size)
}
