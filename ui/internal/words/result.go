package words

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
)

// Stop says why a search stopped, and how far it had come.
func Stop(result solver.Result, options solver.Options) string {
	what := "was stopped"
	switch result.Cause {
	case solver.MemoryLimit:
		what = "reached its memory limit of " + Bytes(cmp.Or(options.MaxMemory, solver.DefaultMaxMemory))
	case solver.TimeLimit:
		what = "reached its time limit of " + options.Timeout.String()
	}
	return fmt.Sprintf("%s %s after expanding %s", result.Algorithm.Name(), what, Count(result.Expanded, "node"))
}

// Headway says how far a search has come.
func Headway(lowerBound int, expanded int64, elapsed time.Duration) string {
	text := fmt.Sprintf("%s nodes in %s, at %s a second.", Rough(int(expanded)), Duration(elapsed), Rough(int(float64(expanded)/elapsed.Seconds())))
	if lowerBound > 1 {
		text = fmt.Sprintf("Bound: at least %d moves. %s", lowerBound, text)
	}
	return text
}

// Method names an algorithm with its heuristic, if it has one.
func Method(algorithm solver.Algorithm, heuristic solver.Heuristic) string {
	if heuristic == "" {
		return algorithm.Name()
	}
	return algorithm.Name() + " with " + heuristic.Name()
}

// Slid returns the tile that a move slides, given the board after it.
func Slid(after model.Board, move model.Move) int {
	cell, _ := after.Size().Neighbour(after.Cell(model.Blank), move.Opposite())
	return after.Tile(cell)
}

// Move describes a move by its tile and by the blank, given the board after it.
func Move(after model.Board, move model.Move) string {
	return fmt.Sprintf("Tile %d slides %v (the blank goes %v).", Slid(after, move), move.Opposite(), move)
}

// Arrow points the way that the tile slides in a move.
func Arrow(move model.Move) string { return [...]string{"↑", "↓", "←", "→"}[move.Opposite()] }

// Goal names a standard goal.
func Goal(goal model.Goal) string {
	return map[model.Goal]string{model.BlankLast: "Blank last", model.BlankFirst: "Blank first", model.Spiral: "Spiral"}[goal]
}

// Glimpse writes a board on one line, cut short if it is large.
func Glimpse(board model.Board) string {
	const most = 72
	text := notation.FormatBoard(board)
	if len(text) > most {
		return text[:strings.LastIndexByte(text[:most], ' ')] + " …"
	}
	return text
}

// GoalOf states a goal in a caption, by name if it has one.
func GoalOf(goal model.Board) string {
	for _, name := range model.Goals() {
		if name.Board(goal.Size()) == goal {
			return "Goal: " + strings.ToLower(Goal(name)) + "."
		}
	}
	return "Goal: " + notation.FormatBoard(goal) + "."
}

// Doubt says how far from shortest an answer is or may be, given the shortest length or a negative number.
func Doubt(result solver.Result, shortest int) string {
	switch extra := len(result.Moves) - shortest; {
	case shortest < 0 && result.LowerBound > 0:
		return "not proven shortest; at least " + Number(result.LowerBound)
	case shortest < 0:
		return "not proven shortest"
	case extra == 0:
		return "shortest, though not guaranteed"
	default:
		return fmt.Sprintf("%s more than the shortest, %d", Number(extra), shortest)
	}
}

// Tile writes a tile's number, or names the blank.
func Tile(tile int) string {
	if tile == model.Blank {
		return "the blank"
	}
	return Number(tile)
}

// Limit names the limit that stopped a search.
func Limit(cause solver.Cause) string {
	return map[solver.Cause]string{solver.MemoryLimit: "memory limit", solver.TimeLimit: "time limit", solver.NodeLimit: "node limit"}[cause]
}
