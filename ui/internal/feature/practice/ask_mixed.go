package practice

import (
	"context"
	"slices"

	"slidewise/model"
	"slidewise/solver"
)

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
