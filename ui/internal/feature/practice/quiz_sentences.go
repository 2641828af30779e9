package practice

import (
	"fmt"
	"strings"

	"slidewise/solver"
	"slidewise/ui/internal/feature/practice/quiz"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/words"
)

// QuizQuestion returns what a question asks, and how to answer it.
func QuizQuestion(q quiz.Question) (question, how string) {
	switch formula, _ := q.Heuristic.Formula(); q.Kind {
	case quiz.Reachable:
		return "Can this board reach the goal?", "No search is needed."
	case quiz.Estimate:
		return fmt.Sprintf("What is this board’s h by “%s”?", q.Heuristic.Name()), q.Heuristic.Summary()
	default:
		how = "If it does, make a board whose h is more than its fewest moves to the goal. To swap two cells, drag one onto the other, or click both."
		if strings.Contains(formula, ".dx") {
			how = "A tile’s dx and dy are its columns and rows from home. " + how
		} else if strings.Contains(formula, "blank.row") {
			how = "Rows count from 0. " + how
		}
		return fmt.Sprintf("Does h = %s ever overestimate?", formula), how
	}
}

// QuizAnswer gives a question's answer with its reason.
func QuizAnswer(q quiz.Question) string {
	switch q.Kind {
	case quiz.Reachable:
		if q.Puzzle.Solvable() {
			return "It can. " + words.ParityVerdict(q.Puzzle)
		}
		return "It cannot. " + words.ParityVerdict(q.Puzzle)
	case quiz.Estimate:
		return fmt.Sprintf("h = %g. Each tile now shows what it adds.", q.H(q.Puzzle.Start))
	}
	if trial, has := q.Counterexample(); has {
		return "It does. " + QuizTrial(trial)
	}
	return "It never does. It is never above Manhattan distance, and each move changes that by only 1."
}

// QuizTrial says how a formula fares on one board.
func QuizTrial(t quiz.Trial) string {
	switch {
	case t.Distance == study.Unknown:
		return "This board cannot reach the goal, so no estimate is too high for it. Swap any two numbered tiles."
	case t.Overestimates():
		return fmt.Sprintf("On this board h = %g, but the goal is only %s away.", t.H, words.Count(t.Distance, "move"))
	}
	return fmt.Sprintf("On this board h = %g and the goal is %s away, so that is no overestimate.", t.H, words.Count(t.Distance, "move"))
}

// QuizHint follows a wrong answer to any question but a board offered as a counterexample. Given is the h that was answered, if one was.
func QuizHint(q quiz.Question, given float64) string {
	switch {
	case q.Kind == quiz.Overestimate:
		return "There is a board on which it does. Look near the goal, where the true distance is easy to see."
	case q.Kind == quiz.Reachable && words.EvenWidth(q.Puzzle.Start):
		return "On an even width, add the blank’s row to the number of inversions. Compare whether that is odd or even here and in the goal."
	case q.Kind == quiz.Reachable:
		return "Count the inversions, the pairs whose larger tile comes first, without the blank. Compare whether that is odd or even here and in the goal."
	}
	switch q.SlipBehind(given) {
	case quiz.CountedBlank:
		return "That is what you get if you count the blank. The blank is not a tile."
	case quiz.CountedMisplaced:
		return "That is the number of misplaced tiles. Add up how far each one is from home."
	case quiz.AddedDistances:
		return "That is the sum of the distances. Here each tile that is not at home counts just 1."
	case quiz.ForgotConflicts:
		return "That is Manhattan distance alone. Some tiles are in their home row or column, in the wrong order."
	}
	if given > q.H(q.Puzzle.Start) {
		return "That is too high. Take the tiles one at a time, and find each one’s home in the goal."
	}
	if q.Heuristic == solver.LinearConflict {
		return "That is too low. Add up the distances first, and then look along each row and column."
	}
	return "That is too low. Take the tiles one at a time, and find each one’s home in the goal."
}

// QuizSummary says what was right first time, and which kinds of question were not.
func QuizSummary(q quiz.Quiz, asked int, missed []quiz.Kind) string {
	lines := []string{fmt.Sprintf("Short questions %s: %d of %d right first time.", q.Code(), asked-len(missed), asked)}
	var counts [3]int
	for _, kind := range missed {
		counts[kind]++
	}
	for kind, name := range [...]string{"Whether a board can reach the goal", "Working out h", "Whether a formula overestimates"} {
		if counts[kind] > 0 {
			lines = append(lines, fmt.Sprintf("%s: %d missed.", name, counts[kind]))
		}
	}
	return strings.Join(lines, "\n")
}
