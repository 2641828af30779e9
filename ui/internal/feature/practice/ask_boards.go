package practice

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/words"
)

func askParity(_ context.Context, d *dealer) ([]Question, error) {
	goal := []model.Board{
		model.BlankLast.Board(model.Size{Rows: 2, Cols: 3}), usualGoal, model.BlankLast.Board(model.Size{Rows: 3, Cols: 4}),
	}[d.Level-1]
	questions := []Question{inversions(d.puzzle(goal))}
	for i := range 3 {
		if d.Level == len(Levels) && i == 2 { // whose own count is odd
			goal = model.Spiral.Board(square)
		}
		questions = append(questions, reachable(d.puzzle(goal)))
	}
	if d.Level == len(Levels) {
		questions[1].Facts = "Mind the board’s width."
	}
	return questions, nil
}

const whatIsAnInversion = "Read the tiles row by row, without the blank. An inversion is a pair whose larger tile comes first."

// smallerAfter counts, by cell, the inversions that each tile begins.
func smallerAfter(board model.Board) []float64 {
	tiles := board.Tiles()
	counts := make([]float64, len(tiles))
	for cell, tile := range tiles {
		for _, later := range tiles[cell+1:] {
			if later != model.Blank && later < tile {
				counts[cell]++
			}
		}
	}
	return counts
}

// sumOf writes "2 + 1 + 3 = 6", without the shares that are 0.
func sumOf(shares []float64) string {
	var terms []string
	total := 0.0
	for _, share := range shares {
		if share > 0 {
			terms, total = append(terms, fmt.Sprint(share)), total+share
		}
	}
	if len(terms) < 2 {
		return fmt.Sprint(total)
	}
	return fmt.Sprintf("%s = %g", strings.Join(terms, " + "), total)
}

func inversions(puzzle model.Puzzle) Question {
	board := puzzle.Start
	return Question{
		Text: "How many inversions does this board have?", Rule: whatIsAnInversion,
		Picture: Picture{Boards: []Card{{Board: board}}},
		worked:  Picture{Boards: []Card{{Board: board, Shares: smallerAfter(board)}}},
		right:   words.Number(board.Inversions()),
		why:     fmt.Sprintf("Each tile shows how many smaller ones come after it: %s.", sumOf(smallerAfter(board))),
		whyNot: func(given string) string {
			if given == words.Number(board.Inversions()+board.Cell(model.Blank)) {
				return "You get " + given + " if you count the blank as 0. It is not a tile, so leave it out."
			}
			return "It is not " + given + ". For each tile, count the smaller ones that come after it, and add those up."
		},
	}
}

func reachable(puzzle model.Puzzle) Question {
	start, hint := puzzle.Start, "Count the inversions"
	if words.EvenWidth(start) {
		hint += ", and since the width is even, add the blank’s row"
	}
	hint += ". The start can reach the goal if both counts are even, or both are odd."
	q := Question{
		Text: "Can the start reach the goal?", Rule: hint, Choices: []string{"Yes", "No"}, right: "No",
		Picture: Picture{Boards: []Card{{Board: start, Name: "Start"}}, Goal: puzzle.Goal},
		worked: Picture{
			Boards: []Card{{Board: start, Name: "Start", Shares: smallerAfter(start)}},
			Goal:   puzzle.Goal, GoalShares: smallerAfter(puzzle.Goal),
		},
		why: fmt.Sprintf("Each tile shows how many smaller ones come after it: %s. %s",
			sumOf(smallerAfter(start)), words.ParityVerdict(puzzle)),
		whyNot: func(string) string { return sentences(whatIsAnInversion, hint) },
	}
	if puzzle.Solvable() {
		q.right = "Yes"
	}
	return q
}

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

func estimatorsFor(ctx context.Context, goal model.Board, all ...solver.Heuristic) (map[solver.Heuristic]*solver.Estimator, error) {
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
	{solver.Manhattan, solver.ManhattanWithBlank, "You get %s if you count the blank. It is not a tile, so leave it out."},
	{solver.Misplaced, solver.MisplacedWithBlank, "You get %s if you count the blank. It is not a tile, so leave it out."},
	{solver.Manhattan, solver.Misplaced, "%s is how many tiles are out of place. Add up how far each one has to go."},
	{solver.Misplaced, solver.Manhattan, "%s is how far the tiles have to go. Here each tile out of place counts only 1."},
	{solver.LinearConflict, solver.Manhattan, "%s is Manhattan distance alone. Look for tiles reversed in their home line."},
}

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
		why += fmt.Sprintf(" %s must step aside, at 2 moves each, so h = %g.", words.Count(int(extra/2), "tile"), working.H)
	}
	return Question{
		Text: fmt.Sprintf("What is the start’s h, if h is %s?", inWords[heuristic]), Rule: heuristic.Summary(),
		Picture: Picture{Boards: []Card{{Board: start, Name: "Start"}}, Goal: puzzle.Goal},
		worked:  Picture{Boards: []Card{{Board: start, Name: "Start", Shares: working.Shares}}, Goal: puzzle.Goal},
		right:   fmt.Sprint(working.H), why: why,
		whyNot: func(given string) string {
			for _, slip := range slips {
				if slip.asked == heuristic && fmt.Sprint(by[slip.used].Estimate(start).H) == given {
					return fmt.Sprintf(slip.text, given)
				}
			}
			return fmt.Sprintf("It is not %s. Take the tiles one at a time, and find each one’s home in the goal.", given)
		},
	}, nil
}

// mixedPlans has each level's first four questions. One with no heuristic asks whether the goal can be reached.
var mixedPlans = [...][]struct {
	rows, cols int
	goal       model.Goal
	heuristic  solver.Heuristic
}{
	{
		{2, 3, model.BlankLast, ""}, {3, 3, model.BlankLast, solver.Misplaced},
		{2, 3, model.BlankLast, solver.Manhattan}, {2, 3, model.BlankLast, ""},
	},
	{
		{3, 3, model.BlankLast, ""}, {3, 3, model.Spiral, solver.Misplaced},
		{3, 3, model.BlankLast, solver.Manhattan}, {3, 3, model.BlankFirst, ""},
	},
	{
		{3, 3, model.Spiral, ""}, {3, 3, model.Spiral, solver.Manhattan},
		{3, 3, model.BlankLast, solver.LinearConflict}, {3, 4, model.BlankLast, ""},
	},
}

func askMixed(ctx context.Context, d *dealer) (questions []Question, err error) {
	for _, plan := range mixedPlans[d.Level-1] {
		puzzle := d.puzzle(plan.goal.Board(model.Size{Rows: plan.rows, Cols: plan.cols}))
		q := reachable(puzzle)
		if plan.heuristic != "" {
			if q, err = estimate(ctx, puzzle, plan.heuristic); err != nil {
				return nil, err
			}
		}
		questions = append(questions, q)
	}
	const offered = 4
	first := d.draw(offered)
	second := (first + 1 + d.draw(offered-1)) % offered
	last, err := promises(ctx, d, []solver.Heuristic{judged[d.Level-1][first], judged[d.Level-1][second]}, false)
	return slices.Concat(questions, last), err
}
