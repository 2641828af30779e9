package study

import (
	"cmp"
	"context"
	"sort"
	"time"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
)

// Verdict is what someone's moves come to. Moves are numbered from 1, and 0 is none.
type Verdict struct {
	Moves   []model.Move // the blank's, as far as they are legal
	ByTile  bool         // the letters named where the tile goes
	Illegal int          // the move that would leave the grid
	Reaches bool         // all are legal, and they end on the goal

	NamesTiles     bool // the text gave the tiles' numbers
	StuckTile      int  // the tile that the illegal move named, if it named one
	SaysUnsolvable bool // the answer had no moves, but said that there is no solution

	Solvable bool
	Fewest   int // the length of a shortest solution, or Unknown
	Astray   int // the first legal move that is on no shortest path, where that is known

	Stopped solver.Cause // the limit that left Fewest or Astray unknown, if one did
}

// Shortest reports whether the moves are known to be a shortest solution.
func (v Verdict) Shortest() bool { return v.Reaches && len(v.Moves) == v.Fewest }

// Verify follows moves from a puzzle's start. Its searches share the limits given.
func Verify(ctx context.Context, puzzle model.Puzzle, moves []model.Move, limits solver.Options) Verdict {
	return VerifyAnswer(ctx, puzzle, notation.Answer{Moves: moves}, limits)
}

// VerifyAnswer is Verify for an answer that may name tiles, or say that there is no solution.
func VerifyAnswer(ctx context.Context, puzzle model.Puzzle, answer notation.Answer, limits solver.Options) Verdict {
	v := followAnswer(puzzle, answer)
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

// followAnswer reads letters as the tile's moves only if the text leaves that open, and they fit better so.
func followAnswer(puzzle model.Puzzle, answer notation.Answer) Verdict {
	v := follow(puzzle, answer.Moves)
	switch {
	case answer.Unsolvable:
		return Verdict{SaysUnsolvable: true}
	case answer.StuckTile != 0:
		return Verdict{Moves: v.Moves, ByTile: true, NamesTiles: true, Illegal: len(v.Moves) + 1, StuckTile: answer.StuckTile}
	case answer.NamesTiles:
		v.ByTile, v.NamesTiles = true, true
		return v
	case answer.NamesBlank || v.Reaches:
		return v
	}
	reversed := make([]model.Move, len(answer.Moves))
	for i, move := range answer.Moves {
		reversed[i] = move.Opposite()
	}
	byTile := follow(puzzle, reversed)
	byTile.ByTile = true
	if byTile.Reaches || v.Illegal > 0 && byTile.Illegal == 0 && len(reversed) > 1 {
		return byTile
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
