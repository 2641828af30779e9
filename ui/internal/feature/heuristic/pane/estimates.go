package pane

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/solver/tables"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace/runner"
)

// estimators are the heuristics that are available for a goal.
type estimators map[solver.Heuristic]*solver.Estimator

type estimatorsFor struct {
	target      model.Puzzle
	largeTables bool
}

// askEstimators prepares every heuristic, and reports each as it becomes ready.
func (t *tab) askEstimators() {
	puzzle := target(t.ws)
	t.estimators.Ask(t.ws.Runner, estimatorsFor{puzzle, tables.Built(puzzle.Goal)}, runner.Job[estimators]{
		Work: func(ctx context.Context, run runner.Run[estimators]) (estimators, error) {
			ready := estimators{}
			for _, heuristic := range solver.Heuristics() {
				if estimator, err := solver.EstimatorFor(ctx, puzzle, heuristic); err == nil { // one that is not available is left out
					ready[heuristic] = estimator
					run.Report(maps.Clone(ready))
				}
			}
			return ready, ctx.Err()
		},
	})
}

// askDistance finds the least cost from the big board to the goal, and words what is known so far.
func (t *tab) askDistance() string {
	ws := t.ws
	puzzle, outcome := ws.Puzzle().From(ws.Board()), ws.Outcome()
	if !puzzle.Solvable() {
		return "unsolvable"
	}
	if ws.HidesAnswers() {
		return "hidden"
	}
	if outcome.HasPath() && outcome.Optimal && slices.Contains(outcome.Path, puzzle.Start) {
		return words.Number(outcome.Distances[slices.Index(outcome.Path, puzzle.Start)])
	}
	t.distance.Ask(ws.Runner, puzzle, runner.Job[int]{
		Work: func(ctx context.Context, _ runner.Run[int]) (int, error) {
			return study.Distance(ctx, puzzle), ctx.Err()
		},
	})
	switch {
	case !t.distance.Done:
		return "…"
	case t.distance.Value == study.Unknown:
		return "not known"
	}
	return words.Number(t.distance.Value)
}

const noValue = "–"

// askOwn prepares the user's formula, and words its h for the big board.
func (t *tab) askOwn() (string, error) {
	q := auditOf{target(t.ws), t.ws.OwnHeuristic()}
	t.own.Ask(t.ws.Runner, q, runner.Job[*solver.Estimator]{
		Work: func(ctx context.Context, _ runner.Run[*solver.Estimator]) (*solver.Estimator, error) {
			return solver.EstimatorFor(ctx, q.target, q.inspected)
		},
	})
	err := cmp.Or(t.ws.FormulaError(), t.own.Err)
	switch {
	case err != nil:
		return noValue, err
	case !t.own.Done:
		return "…", nil
	}
	return t.valueOf(t.own.Value)
}

func (t *tab) valueOf(estimator *solver.Estimator) (string, error) {
	h, err := estimator.H(t.ws.Board())
	if err != nil {
		return noValue, err
	}
	return fmt.Sprint(h), nil
}
