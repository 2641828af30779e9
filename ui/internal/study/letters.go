package study

import (
	"slidewise/model"
	"slidewise/model/notation/answers"
)

// Letters says whose moves the directions in an answer are. A text that names tiles or the blank settles that itself.
type Letters string

// The conventions.
const (
	EitherLetters Letters = "either" // whichever fits better
	BlankLetters  Letters = "blank"
	TileLetters   Letters = "tile"
)

// AllLetters lists them.
func AllLetters() []Letters { return []Letters{EitherLetters, BlankLetters, TileLetters} }

// nearGoal is the Manhattan distance up to which moves count as nearly a solution.
const nearGoal = 6

// FollowAnswer gives the part of a verdict that needs no search: whether the moves are legal, and where they end.
func FollowAnswer(puzzle model.Puzzle, answer answers.Answer, letters Letters) Verdict {
	v := follow(puzzle, answer.Moves)
	switch {
	case answer.Unsolvable:
		return Verdict{SaysUnsolvable: true}
	case answer.StuckTile != 0:
		return Verdict{Moves: v.Moves, ByTile: true, NamesTiles: true, Illegal: len(v.Moves) + 1,
			StuckTile: answer.StuckTile}
	case answer.Jumps:
		return Verdict{Moves: v.Moves, Illegal: len(v.Moves) + 1, Jumps: true}
	case answer.NamesTiles:
		v.ByTile, v.NamesTiles = true, true
		return v
	case answer.NamesBlank || len(answer.Moves) == 0:
		return v
	}
	reversed := make([]model.Move, len(answer.Moves))
	for i, move := range answer.Moves {
		reversed[i] = move.Opposite()
	}
	other := follow(puzzle, reversed)
	other.ByTile = true
	if letters == TileLetters || letters == EitherLetters && fitsBetter(puzzle, other, v) {
		v, other = other, v
	}
	v.Guessed, v.OtherReadingReaches = letters == EitherLetters, other.Reaches && !v.Reaches
	return v
}

// fitsBetter reports whether the reading as the tiles' moves is clearly the better one. In doubt it is not.
func fitsBetter(puzzle model.Puzzle, byTile, byBlank Verdict) bool {
	switch {
	case byBlank.Reaches || byTile.Reaches:
		return !byBlank.Reaches
	case byBlank.OtherGoal != "" || byTile.OtherGoal != "" && len(byTile.Moves) > 1:
		return byBlank.OtherGoal == ""
	case byBlank.Illegal > 0 && byTile.Illegal == 0:
		return len(byTile.Moves) > 1
	}
	// The tiles' reading must do at least half of the work, and end twice as near the goal as the blank's.
	left := manhattan(EndOf(puzzle, byTile), puzzle.Goal)
	return 2*left <= min(manhattan(puzzle.Start, puzzle.Goal), manhattan(EndOf(puzzle, byBlank), puzzle.Goal)) &&
		len(byTile.Moves) > 1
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
	v := Verdict{Moves: moves, Reaches: board == puzzle.Goal}
	if !v.Reaches && len(moves) > 0 {
		v.OtherGoal, _ = StandardGoal(board)
		v.Size = board.Size()
	}
	return v
}

// EndOf returns the board on which a verdict's legal moves end.
func EndOf(puzzle model.Puzzle, v Verdict) model.Board {
	board := puzzle.Start
	for _, move := range v.Moves {
		board, _ = board.Move(move)
	}
	return board
}

func manhattan(board, goal model.Board) (sum int) {
	cols := board.Size().Cols
	for cell, tile := range board.Tiles() {
		if home := goal.Cell(tile); tile != model.Blank {
			across, down := home%cols-cell%cols, home/cols-cell/cols
			sum += max(across, -across) + max(down, -down)
		}
	}
	return sum
}
