package workspace

import (
	"math/rand/v2"

	"slidewise/model"
)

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
func (w *Workspace) Difficulty() Difficulty { return w.difficulty }

// Shuffle replaces the start with another, which is solvable and not solved.
func (w *Workspace) Shuffle(difficulty Difficulty) {
	w.difficulty = difficulty
	start := w.puzzle.Start
	// On 2×2 a walk of a given length has only two ends, but the two always differ.
	for start == w.puzzle.Start {
		if difficulty == Random {
			start = model.Random(w.puzzle.Goal, w.rng)
		} else {
			start = model.Scramble(w.puzzle.Goal, int(difficulty), w.rng)
		}
	}
	w.SetStart(start)
}

// Resize loads a short scramble of another size.
func (w *Workspace) Resize(size model.Size) {
	if size != w.puzzle.Start.Size() {
		w.SetStart(model.Scramble(w.goalFor(size), int(Easy), w.rng))
	}
}

// forkRandom returns a source for another goroutine.
func (w *Workspace) forkRandom() *rand.Rand { return rand.New(rand.NewPCG(w.rng.Uint64(), 0)) }
