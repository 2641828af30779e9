package editor

import (
	"slices"

	"slidewise/model"
	"slidewise/ui/internal/study"
)

// GoalFor returns the current goal if it has that size, and otherwise the standard goal of its kind.
func GoalFor(size model.Size, current model.Board) model.Board {
	if size == current.Size() {
		return current
	}
	if kind, standard := study.StandardGoal(current); standard {
		return kind.Board(size)
	}
	return model.BlankLast.Board(size)
}

// ReachableGoal returns a standard goal that every start can reach, if there is one.
func ReachableGoal(puzzles ...model.Puzzle) (model.Goal, bool) {
	for _, goal := range model.Goals() {
		misses := func(p model.Puzzle) bool {
			return !model.Puzzle{Start: p.Start, Goal: goal.Board(p.Start.Size())}.Solvable()
		}
		if !slices.ContainsFunc(puzzles, misses) {
			return goal, true
		}
	}
	return "", false
}

// LastTwoTiles returns the tiles whose swap adds or removes exactly one inversion,
// and so makes an unsolvable board solvable.
func LastTwoTiles(board model.Board) (tile, other int) {
	tiles := slices.DeleteFunc(board.Tiles(), func(tile int) bool { return tile == model.Blank })
	return tiles[len(tiles)-2], tiles[len(tiles)-1]
}
