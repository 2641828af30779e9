package editor

import (
	"slices"
	"sync"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/resources"
)

// Example is a built-in puzzle.
type Example struct {
	Name, Note string
	Puzzle     model.Puzzle
}

// Examples lists the built-in puzzles.
var Examples = sync.OnceValue(func() (examples []Example) {
	for _, example := range resources.Examples() {
		start, err := notation.ParseBoard(example.Board, notation.Options{})
		if err != nil {
			panic(err) // the examples are built in, and tested
		}
		goal := model.Goal(example.Goal).Board(start.Size())
		examples = append(examples, Example{example.Name, example.Note, model.Puzzle{Start: start, Goal: goal}})
	}
	return examples
})

// Is reports whether a puzzle has the example's boards, whatever its moves cost.
func (e Example) Is(puzzle model.Puzzle) bool {
	return e.Puzzle.Start == puzzle.Start && e.Puzzle.Goal == puzzle.Goal
}

func isExample(puzzle model.Puzzle) bool {
	return slices.ContainsFunc(Examples(), func(example Example) bool { return example.Is(puzzle) })
}

// NextGoal returns the goal that a new board gets. That is the present one, unless it came with an example.
func (e *Editor) NextGoal() model.Board {
	if e.borrowedGoal {
		return model.BlankLast.Board(e.puzzle.Goal.Size())
	}
	return e.puzzle.Goal
}

// NextCost returns the cost that a new board gets. That is the present one, unless it came with a lesson or the like.
func (e *Editor) NextCost() model.Cost { return e.ownCost }

// KeepAsOwn makes the present goal and cost the user's own choice, even if the puzzle happens to be an example.
func (e *Editor) KeepAsOwn() { e.borrowedGoal, e.ownCost = false, e.puzzle.Cost }
