package workspace

import (
	"cmp"
	"context"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/course/study"
)

// Outcome is a finished search, or the user's own moves, with what it takes to show it.
type Outcome struct {
	solver.Result
	Checked   *study.Verdict    // set if the moves are the user's, which need not reach the goal
	Shortest  int               // the fewest moves, for an answer not known to be shortest; or study.Unknown
	Path      []model.Board     // when solved: the start, then the board after each move
	H         []int             // the heuristic's value for each of Path, or Manhattan's if there is none
	Estimator *solver.Estimator // gives H
	Err       error             // why the search could not begin
}

// search runs off the workspace's goroutine.
func search(ctx context.Context, puzzle model.Puzzle, options solver.Options) *Outcome {
	result, err := solver.Solve(ctx, puzzle, options)
	if err != nil {
		return &Outcome{Err: err}
	}
	outcome := describe(ctx, puzzle, result)
	if result.Status == solver.Solved && !result.Optimal && options.Algorithm != solver.Auto { // which has tried harder already
		outcome.Shortest = study.Distance(ctx, puzzle)
	}
	return outcome
}

func describe(ctx context.Context, puzzle model.Puzzle, result solver.Result) *Outcome {
	outcome := &Outcome{Result: result, Shortest: study.Unknown}
	if result.Expanded == 0 && result.Status == solver.Stopped {
		return outcome
	}
	// A Stop that comes this late must not cost the user the answer.
	var err error
	if outcome.Estimator, err = solver.NewEstimator(context.WithoutCancel(ctx), puzzle.Goal, cmp.Or(result.Heuristic, solver.Manhattan)); err != nil {
		return &Outcome{Err: err}
	}
	if result.Status == solver.Solved {
		outcome.Path = puzzle.Start.Path(result.Moves)
	}
	for _, board := range outcome.Path {
		outcome.H = append(outcome.H, outcome.Estimator.H(board))
	}
	return outcome
}
