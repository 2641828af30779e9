package study

import "slidewise/model"

// StandardGoal returns the standard goal that a board is, if it is one.
// Where two coincide it returns the first of model.Goals.
func StandardGoal(board model.Board) (model.Goal, bool) {
	for _, goal := range model.Goals() {
		if goal.Board(board.Size()) == board {
			return goal, true
		}
	}
	return "", false
}
