package study

import (
	"context"
	"fmt"
	"sort"
	"strings"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/words"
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
}

// Shortest reports whether the moves are known to be a shortest solution.
func (v Verdict) Shortest() bool { return v.Reaches && len(v.Moves) == v.Fewest }

// Verify follows moves from a puzzle's start. It searches within the limits given.
func Verify(ctx context.Context, puzzle model.Puzzle, moves []model.Move, limits solver.Options) Verdict {
	reversed := make([]model.Move, len(moves))
	for i, move := range moves {
		reversed[i] = move.Opposite()
	}
	v, byTile := follow(puzzle, moves), follow(puzzle, reversed)
	if !v.Reaches && (byTile.Reaches || v.Illegal > 0 && byTile.Illegal == 0 && len(moves) > 1) {
		v, v.ByTile = byTile, true
	}
	v.Solvable, v.Fewest = puzzle.Solvable(), distanceWithin(ctx, puzzle, limits)
	if v.Fewest == Unknown || v.Shortest() {
		return v
	}

	// Moves made plus moves left never falls, so the first rise can be found by halving.
	path, known := puzzle.Start.Path(v.Moves[:min(len(v.Moves), v.Fewest+1)]), true
	first := sort.Search(len(path), func(made int) bool {
		left := distanceWithin(ctx, model.Puzzle{Start: path[made], Goal: puzzle.Goal}, limits)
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
		var legal bool
		if board, legal = board.Move(move); !legal {
			return Verdict{Moves: moves[:i], Illegal: i + 1}
		}
	}
	return Verdict{Moves: moves, Reaches: board == puzzle.Goal}
}

// Gist gives the verdict in a few words.
func (v Verdict) Gist() string {
	switch {
	case v.Illegal > 0:
		return fmt.Sprintf("move %s is illegal", words.Number(v.Illegal))
	case !v.Reaches:
		return "legal, but not ending on the goal"
	case v.Shortest():
		return "a shortest solution"
	case v.Fewest == Unknown:
		return "a solution"
	}
	return fmt.Sprintf("a solution, %s more than needed", words.Number(len(v.Moves)-v.Fewest))
}

// Explain gives the verdict in full.
func (v Verdict) Explain() string {
	var text []string
	say := func(format string, args ...any) { text = append(text, fmt.Sprintf(format, args...)) }
	length := words.Count(len(v.Moves), "move")
	switch {
	case v.Illegal > 0:
		say("Move %s is illegal: it would take the blank off the board.", words.Number(v.Illegal))
	case !v.Reaches:
		say("Every move is legal, but after %s the board is not the goal.", length)
	case v.Shortest():
		say("Every move is legal, and they reach the goal in %s, the fewest possible.", length)
	default:
		say("Every move is legal, and they reach the goal in %s.", length)
	}
	switch {
	case !v.Solvable:
		say("No moves can reach it, since the board is unsolvable.")
	case v.Fewest == Unknown:
		say("The shortest length could not be found within the limits.")
	case v.Astray > 0:
		say("The shortest solution takes %d. Move %d is the first that leaves every shortest path.", v.Fewest, v.Astray)
	case !v.Shortest():
		say("The shortest solution takes %d.", v.Fewest)
	}
	if v.ByTile {
		say("The moves were read as where the tile goes, which fits them better. Slidewise names where the blank goes.")
	}
	return strings.Join(text, " ")
}
