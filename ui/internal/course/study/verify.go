package study

import (
	"cmp"
	"context"
	"sort"
	"time"

	"slidewise/model"
	"slidewise/solver"
)

// Verdict is what someone's moves come to. Moves are numbered from 1, and 0 is none.
type Verdict struct {
	Moves   []model.Move // the blank's, as far as they are legal
	ByTile  bool         // the letters named where the tile goes
	Illegal int          // the move that would leave the grid
	Reaches bool         // all are legal, and they end on the goal

	Solvable bool
	Fewest   int // the length of a shortest solution, or Unknown
	Astray   int // the first legal move that is on no shortest path, where that is known

	Stopped solver.Cause // the limit that left Fewest or Astray unknown, if one did
}

// Shortest reports whether the moves are known to be a shortest solution.
func (v Verdict) Shortest() bool { return v.Reaches && len(v.Moves) == v.Fewest }

// Verify follows moves from a puzzle's start. Its searches share the limits given.
func Verify(ctx context.Context, puzzle model.Puzzle, moves []model.Move, limits solver.Options) Verdict {
	reversed := make([]model.Move, len(moves))
	for i, move := range moves {
		reversed[i] = move.Opposite()
	}
	v, byTile := follow(puzzle, moves), follow(puzzle, reversed)
	if !v.Reaches && (byTile.Reaches || v.Illegal > 0 && byTile.Illegal == 0 && len(moves) > 1) {
		v, v.ByTile = byTile, true
	}
	distance := func(from model.Board) int {
		result, err := solver.Solve(ctx, model.Puzzle{Start: from, Goal: puzzle.Goal}, limits.For(solver.Auto))
		if limits.Timeout > 0 {
			limits.Timeout = max(limits.Timeout-result.Elapsed, time.Nanosecond) // 0 would be no limit
		}
		v.Stopped = cmp.Or(v.Stopped, result.Cause)
		if err != nil || !result.Optimal {
			return Unknown
		}
		return len(result.Moves)
	}
	v.Solvable = puzzle.Solvable()
	v.Fewest = distance(puzzle.Start)
	if v.Fewest == Unknown || v.Shortest() {
		return v
	}

	// Moves made plus moves left never falls, so the first rise can be found by halving.
	path, known := puzzle.Start.Path(v.Moves[:min(len(v.Moves), v.Fewest+1)]), true
	first := sort.Search(len(path), func(made int) bool {
		left := distance(path[made])
		known = known && left != Unknown
		return made+left > v.Fewest
	})
	if known && first < len(path) {
		v.Astray = first
	}
	return v
}

func follow(puzzle model.Puzzle, moves []model.Move) Verdict {
	board := puzzle.Start
	for i, move := range moves {
		next, legal := board.Move(move)
		if !legal {
			return Verdict{Moves: moves[:i], Illegal: i + 1}
		}
		board = next
	}
	return Verdict{Moves: moves, Reaches: board == puzzle.Goal}
}
