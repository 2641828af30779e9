package compare

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

// Run is one row of a comparison.
type Run struct {
	study.Method
	Search solver.Options
	Cost   model.Cost    // of the puzzle's moves
	Result solver.Result // without a Status until it is done
	Err    error         // why it could not begin
}

// Branching returns the run's effective branching factor, or 0 if it has none.
func (r Run) Branching() float64 {
	if r.Result.Status != solver.Solved {
		return 0 // a stuck climb has moves, but they are no solution
	}
	return branchingFactor(r.Result.Generated, len(r.Result.Moves))
}

// quickNodes is more than any graph search of a 3×3 board expands.
const quickNodes = 200_000

// OnBoard runs each method on a puzzle. It reports a copy of all the rows at first, and again as each one is done.
func OnBoard(ctx context.Context, puzzle model.Puzzle, methods []study.Method, limits solver.Options,
	report func([]Run)) ([]Run, error) {
	runs := make([]Run, len(methods))
	for i, method := range methods {
		runs[i] = Run{Method: method, Search: method.Within(limits), Cost: puzzle.Cost}
	}
	report(slices.Clone(runs))
	for i, run := range runs {
		runs[i].Err = cmp.Or(run.Search.Check(), run.Search.CheckPuzzle(puzzle))
		if run.Heuristic != "" && runs[i].Err == nil {
			_, runs[i].Err = solver.EstimatorFor(ctx, puzzle, run.Heuristic)
		}
	}
	// The quick runs finish in a first pass, so that no long one keeps them from a core.
	for budgets := []int64{quickNodes, 0}; len(budgets) > 0; {
		budget := budgets[0]
		var requests []solver.Request
		var rows []int
		for i, run := range runs {
			if run.Result.Status == "" && run.Err == nil {
				run.Search.MaxExpanded = budget
				requests, rows = append(requests, solver.Request{Puzzle: puzzle, Options: run.Search}), append(rows, i)
			}
		}
		err := solver.SolveEach(ctx, requests, func(i int, result solver.Result) bool {
			if result.Cause != solver.NodeLimit || budget == 0 {
				runs[rows[i]].Result = result
				report(slices.Clone(runs))
			}
			return true
		})
		if fault, ok := errors.AsType[*solver.FormulaError](err); ok { // which costs only its own rows
			for _, row := range rows {
				if runs[row].Heuristic == fault.Heuristic && runs[row].Result.Status == "" {
					runs[row].Err = fault
				}
			}
			continue
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return runs, err
		}
		budgets = budgets[1:]
	}
	return runs, nil
}
