package quiz

import (
	"context"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

// Slip is the likely cause of a wrong h.
type Slip uint8

// The slips.
const (
	Unexplained Slip = iota
	CountedBlank
	CountedMisplaced // where distances were asked for
	AddedDistances   // where misplaced tiles were asked for
	ForgotConflicts
)

// H returns the question's heuristic for a board.
func (q Question) H(board model.Board) float64 { return q.Working(board).H }

// Working returns that with each tile's share. These heuristics need no tables, so it takes no time.
func (q Question) Working(board model.Board) solver.Estimate {
	estimator, err := solver.NewEstimator(context.Background(), q.Puzzle.Goal, q.Heuristic)
	if err != nil {
		panic(err) // they are built in, and tested
	}
	return estimator.Estimate(board)
}

// SlipBehind returns the mistake that gives a wrong value of h, if a known one does.
func (q Question) SlipBehind(given float64) Slip {
	type mistake struct {
		asked, used solver.Heuristic
		slip        Slip
	}
	for _, m := range []mistake{
		{solver.Manhattan, solver.ManhattanWithBlank, CountedBlank}, {solver.Misplaced, solver.MisplacedWithBlank, CountedBlank},
		{solver.Manhattan, solver.Misplaced, CountedMisplaced}, {solver.Misplaced, solver.Manhattan, AddedDistances},
		{solver.LinearConflict, solver.Manhattan, ForgotConflicts},
	} {
		if other := (Question{Puzzle: q.Puzzle, Heuristic: m.used}); m.asked == q.Heuristic && other.H(q.Puzzle.Start) == given {
			return m.slip
		}
	}
	return Unexplained
}

// Trial is a heuristic set against the truth on one board.
type Trial struct {
	Board    model.Board
	H        float64
	Distance int // study.Unknown if the board cannot reach the goal
}

// Overestimates reports whether the board is a counterexample.
func (t Trial) Overestimates() bool { return t.Distance != study.Unknown && t.H > float64(t.Distance) }

// Try sets the question's heuristic against the truth. On 3×3 that takes milliseconds.
func (q Question) Try(board model.Board) Trial {
	return Trial{board, q.H(board), study.Distance(context.Background(), model.Puzzle{Start: board, Goal: q.Puzzle.Goal})}
}

// Counterexample returns one that is nearest the goal, and false if the formula has none.
func (q Question) Counterexample() (Trial, bool) {
	const farthest = 10 // each of the formulas that overestimates does so by here
	for distance, layer := range model.NewWalk(q.Puzzle.Goal).Layers() {
		for _, board := range layer {
			if trial := (Trial{board, q.H(board), distance}); trial.Overestimates() {
				return trial, true
			}
		}
		if distance == farthest {
			break
		}
	}
	return Trial{}, false
}
