package marking

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

// maxBoards is the most boards that can be marked. It is more than all the 3×3 boards.
const maxBoards = 400_000

// Question is a puzzle with the best answer that was found for it.
type Question struct {
	model.Puzzle
	Result     solver.Result
	Expansions *study.Expansions // of the method that was set, if counts are marked and the range could be found
}

// Key is the questions, in the order in which programs answer them. It never changes.
type Key []Question

// NewKey solves the puzzles within the limits.
func NewKey(ctx context.Context, puzzles []model.Puzzle, limits solver.Options, solved func(count int)) (Key, error) {
	key := make(Key, 0, len(puzzles))
	for result, err := range solver.SolveAll(ctx, puzzles, limits.For(solver.Auto)) {
		if err != nil {
			return nil, err
		}
		key = append(key, Question{Puzzle: puzzles[len(key)], Result: result})
		solved(len(key))
	}
	return key, ctx.Err()
}

// CheckCount returns an error if there are too many boards to mark.
func CheckCount(boards int) error {
	if boards > maxBoards {
		return fmt.Errorf("there are %d boards, and at most %d can be marked", boards, maxBoards)
	}
	return nil
}

// Puzzles returns the key's puzzles.
func (k Key) Puzzles() []model.Puzzle {
	puzzles := make([]model.Puzzle, len(k))
	for i, question := range k {
		puzzles[i] = question.Puzzle
	}
	return puzzles
}

// CheckCounted returns an error unless a program that follows a method can be right on a puzzle.
func CheckCounted(method solver.Options, puzzle model.Puzzle) error {
	if puzzle.Cost != model.UnitCost && method.Algorithm.Traits().Frontier == solver.QueueFrontier {
		return fmt.Errorf("%s does not find the cheapest path: with tile costs, choose astar or ucs", method.Algorithm)
	}
	return method.CheckPuzzle(puzzle)
}

// WithRanges returns a key that knows how many boards a method may expand on each question.
func (k Key) WithRanges(ctx context.Context, method solver.Options, found func(count int)) (Key, error) {
	k = slices.Clone(k)
	for i, question := range k {
		err := CheckCounted(method, question.Puzzle)
		if err == nil && question.Solvable() {
			k[i].Expansions, err = study.ExpansionsOf(ctx, question.Puzzle, method)
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		found(i + 1)
	}
	return k, nil
}

// standing says how a solution compares with the best that is known.
type standing int

const (
	worse       standing = iota
	perhapsBest          // no better one is known, but there may be one
	provedBest
)

// standingOf is the one place in which marking weighs a path that reaches the goal.
func (q Question) standingOf(moves []model.Move) standing {
	switch paid := q.Cost.Along(q.Start, moves); {
	case q.Result.Status == solver.Solved && paid > q.Result.Cost:
		return worse
	case q.Result.Optimal || paid <= q.Result.LowerBound:
		return provedBest
	}
	return perhapsBest
}

// isOpen reports whether a program might have a better answer than the key's.
func (q Question) isOpen() bool { return q.Result.Status != solver.Unsolvable && !q.Result.Optimal }

// RightAnswer is the line that a judge would take, or the best that was found. It is empty if none was.
func (q Question) RightAnswer() string {
	if q.Result.Status == solver.Unsolvable {
		return "unsolvable"
	}
	return notation.FormatMoves(q.Result.Moves)
}
