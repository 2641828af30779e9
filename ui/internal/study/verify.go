package study

import (
	"cmp"
	"context"
	"sort"
	"time"

	"slidewise/model"
	"slidewise/model/notation/answers"
	"slidewise/solver"
)

// Verdict is what someone's moves come to. Moves are numbered from 1, and 0 is none.
type Verdict struct {
	Moves   []model.Move // the blank's, as far as they are legal
	ByTile  bool         // the letters named where the tile goes
	Illegal int          // the move that would leave the grid
	Reaches bool         // all are legal, and they end on the goal

	NamesTiles     bool   // the text gave the tiles' numbers
	StuckTile      int    // the tile that the illegal move named, if it named one
	Jumps          bool   // the illegal move is to a board that is not one move away
	ReadAs         string // which part of the text was taken, if not all of it
	SaysUnsolvable bool   // the answer had no moves, but said that there is no solution

	Guessed             bool       // neither the text nor the user said whose moves the letters are
	OtherReadingReaches bool       // the user said, and the letters reach the goal only as the other's
	OtherGoal           model.Goal // the standard goal on which legal moves end, if it is not the puzzle's
	Size                model.Size // of the board, if OtherGoal is set
	Left                int        // the fewest moves from where legal moves end, if the goal is known to be near; or else 0

	Solvable     bool
	Cost         model.Cost // of a move
	Paid         int        // what Moves cost
	Least        int        // what the best solution costs, or Unknown
	Astray       int        // the first legal move that is on no best path, where that is known
	IgnoresCosts bool       // no solution has fewer moves, but one is cheaper

	Stopped solver.Cause // the limit that left Least or Astray unknown, if one did
}

// Shortest reports whether the moves are known to be a shortest solution, or with tile costs a cheapest.
func (v Verdict) Shortest() bool { return v.Reaches && v.Paid == v.Least }

// VerifyAnswer follows an answer from a puzzle's start. The answer may name tiles, or say that there is no solution.
// Its searches share the limits given.
func VerifyAnswer(ctx context.Context, puzzle model.Puzzle, answer answers.Answer, letters Letters,
	limits solver.Options) Verdict {
	v := FollowAnswer(puzzle, answer, letters)
	distance := func(from model.Board) int {
		result, err := solver.Solve(ctx, puzzle.From(from), limits.For(solver.Auto))
		if limits.Timeout > 0 {
			limits.Timeout = max(limits.Timeout-result.Elapsed, time.Nanosecond) // 0 would be no limit
		}
		v.Stopped = cmp.Or(v.Stopped, result.Cause)
		if err != nil || !result.Optimal {
			return Unknown
		}
		return result.Cost
	}
	v.Solvable, v.ReadAs = puzzle.Solvable(), answer.ReadAs
	v.Cost, v.Paid = puzzle.Cost, puzzle.Cost.Along(puzzle.Start, v.Moves)
	v.Least = distance(puzzle.Start)
	if v.Least == Unknown || v.Shortest() {
		return v
	}

	// The cost so far plus the cost left never falls, so the first rise can be found by halving.
	path, known := puzzle.Start.Path(v.Moves[:min(len(v.Moves), v.Least+1)]), true
	first := sort.Search(len(path), func(made int) bool {
		left := distance(path[made])
		known = known && left != Unknown
		return puzzle.Cost.Along(puzzle.Start, v.Moves[:made])+left > v.Least
	})
	if known && first < len(path) {
		v.Astray = first
	}
	byMoves := model.Puzzle{Start: puzzle.Start, Goal: puzzle.Goal, Cost: model.UnitCost}
	v.IgnoresCosts = v.Reaches && puzzle.Cost != model.UnitCost && Distance(ctx, byMoves) == len(v.Moves)
	if end := EndOf(puzzle, v); v.Illegal == 0 && len(v.Moves) > 0 && manhattan(end, puzzle.Goal) <= nearGoal {
		v.Left = max(0, Distance(ctx, byMoves.From(end)))
	}
	return v
}
