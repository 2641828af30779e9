package model

import "math/rand/v2"

// Random draws uniformly from the boards that can reach goal, other than goal itself.
func Random(goal Board, rng *rand.Rand) Board {
	for {
		board := boardOf(goal.size, rng.Perm(goal.size.Cells()))
		if board != goal && (Puzzle{Start: board, Goal: goal}).Solvable() {
			return board
		}
	}
}

// Scramble walks the blank at random from goal, never straight back. The result
// is at most that many moves from goal, and is never goal: a walk that would end
// there takes one move more.
func Scramble(goal Board, moves int, rng *rand.Rand) Board {
	board, before := goal, goal
	for made := 0; made < moves || board == goal; {
		if next, ok := board.Move(Move(rng.IntN(4))); ok && next != before {
			before, board = board, next
			made++
		}
	}
	return board
}
