package editor

import "slidewise/model"

// Difficulty is how far Shuffle goes: the length of a random walk from the goal.
type Difficulty int

// Both walks are short enough for bidirectional BFS and A* on every size.
const (
	Easy   Difficulty = 8
	Medium Difficulty = 20
	Random Difficulty = 0 // no walk: every solvable board is equally likely
)

// RandomIsEasy reports whether a size has so few boards that a search can hold them all.
func RandomIsEasy(size model.Size) bool { return size.Cells() <= 9 }

func defaultDifficulty(size model.Size) Difficulty {
	if RandomIsEasy(size) {
		return Random
	}
	return Medium
}

// Difficulty returns the last one used on this size, or the size's default.
func (e *Editor) Difficulty() Difficulty { return e.difficulty }

// Shuffle replaces the start with another, which is solvable and not solved.
func (e *Editor) Shuffle(difficulty Difficulty) {
	e.difficulty = difficulty
	start, goal := e.puzzle.Start, e.NextGoal()
	// On 2×2 a walk of a given length has only two ends, but the two always differ.
	for start == e.puzzle.Start {
		if difficulty == Random {
			start = model.Random(goal, e.rng)
		} else {
			start = model.Scramble(goal, int(difficulty), e.rng)
		}
	}
	e.edit(model.Puzzle{Start: start, Goal: goal, Cost: e.ownCost}, Deal, false)
}

// Resize loads a short scramble of another size.
func (e *Editor) Resize(size model.Size) {
	if size != e.puzzle.Start.Size() {
		goal := GoalFor(size, e.NextGoal())
		e.edit(model.Puzzle{Start: model.Scramble(goal, int(Easy), e.rng), Goal: goal, Cost: e.ownCost}, Deal, false)
	}
}
