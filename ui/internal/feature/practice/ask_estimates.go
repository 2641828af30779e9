package practice

import (
	"context"
	"fmt"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/words"
)

func askEstimates(ctx context.Context, d *dealer) (questions []Question, err error) {
	goal := []model.Board{usualGoal, model.BlankFirst.Board(square), model.Spiral.Board(square)}[d.Level-1]
	heuristics := []solver.Heuristic{solver.Misplaced, solver.Misplaced, solver.Manhattan, solver.Manhattan,
		solver.Manhattan, solver.LinearConflict}[d.Level-1:][:4]
	estimators, err := estimatorsFor(ctx, goal, solver.LinearConflict)
	if err != nil {
		return nil, err
	}
	for _, heuristic := range heuristics {
		puzzle := d.solvable(goal)
		for heuristic == solver.LinearConflict && len(estimators[heuristic].Estimate(puzzle.Start).Conflicts) == 0 {
			puzzle = d.solvable(goal)
		}
		q, err := estimate(ctx, puzzle, heuristic)
		if err != nil {
			return nil, err
		}
		questions = append(questions, q)
	}
	return questions, nil
}

func estimatorsFor(ctx context.Context, goal model.Board,
	all ...solver.Heuristic) (map[solver.Heuristic]*solver.Estimator, error) {
	estimators := map[solver.Heuristic]*solver.Estimator{}
	for _, heuristic := range all {
		estimator, err := solver.NewEstimator(ctx, goal, heuristic)
		if err != nil {
			return nil, err
		}
		estimators[heuristic] = estimator
	}
	return estimators, nil
}

// slips are the usual mistakes: the heuristic that was asked for, and the one that was worked out instead.
var slips = []struct {
	asked, used solver.Heuristic
	text        string
}{
	{solver.Manhattan, solver.ManhattanWithBlank,
		"You get %s if you count the blank. It is not a tile, so leave it out."},
	{solver.Misplaced, solver.MisplacedWithBlank,
		"You get %s if you count the blank. It is not a tile, so leave it out."},
	{solver.Manhattan, solver.Misplaced, "%s is how many tiles are out of place. Add up how far each one has to go."},
	{solver.Misplaced, solver.Manhattan,
		"%s is how far the tiles have to go. Here each tile out of place counts only 1."},
	{solver.LinearConflict, solver.Manhattan,
		"%s is Manhattan distance alone. Look for tiles reversed in their home line."},
}

const whatIsAConflict = "Add 2 for each tile that must leave its home row or column, to let others of that line pass."

func estimate(ctx context.Context, puzzle model.Puzzle, heuristic solver.Heuristic) (Question, error) {
	by, err := estimatorsFor(ctx, puzzle.Goal, heuristic,
		solver.Manhattan, solver.Misplaced, solver.ManhattanWithBlank, solver.MisplacedWithBlank)
	if err != nil {
		return Question{}, err
	}
	start := puzzle.Start
	working := by[heuristic].Estimate(start)
	if heuristic == solver.LinearConflict {
		working.Shares = by[solver.Manhattan].Estimate(start).Shares
	}
	why := fmt.Sprintf("Each tile shows what it adds: %s.", sumOf(working.Shares))
	for _, pair := range working.Conflicts {
		why += fmt.Sprintf(" Tiles %d and %d are reversed in their home line.", pair[0], pair[1])
	}
	if extra := working.H - by[solver.Manhattan].Estimate(start).H; extra > 0 {
		why += fmt.Sprintf(" %s must step aside, which adds %g, so h is %g.", words.Count(int(extra/2), "tile"),
			extra, working.H)
	}
	rule := "For each tile, count the rows and columns to its home in the goal, and add them all up."
	if heuristic == solver.Misplaced {
		rule = "Count the tiles that are not where the goal has them. The blank is not a tile."
		why = fmt.Sprintf("Each misplaced tile is marked, and adds 1, so h is %g.", working.H)
	}
	facts := ""
	if heuristic == solver.LinearConflict { // which only the last level asks for
		facts = whatIsAConflict
	}
	return Question{
		Text: fmt.Sprintf("What is the start’s h, if h is %s?", inWords[heuristic]), Rule: rule, Facts: facts,
		Picture: Picture{Boards: []Card{{Board: start, Name: "Start"}}, Goal: puzzle.Goal},
		worked:  Picture{Boards: []Card{{Board: start, Name: "Start", Shares: working.Shares}}, Goal: puzzle.Goal},
		right:   fmt.Sprint(working.H), why: why,
		whyNot: func(given string) string {
			for _, slip := range slips {
				if slip.asked == heuristic && fmt.Sprint(by[slip.used].Estimate(start).H) == given {
					return fmt.Sprintf(slip.text, given)
				}
			}
			return fmt.Sprintf("It is not %s. Take the tiles one at a time, and find each one’s home in the goal.",
				given)
		},
	}, nil
}
