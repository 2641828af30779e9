package workspace

import (
	"context"
	"maps"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/course/study"
)

// MostMethods is how many a chart can tell apart.
const MostMethods = 8

// answerTo is a Task that belongs to a question, and is asked again when that changes.
type answerTo[Q comparable, T any] struct {
	Task[T]
	question Q
	asked    bool
}

func (a *answerTo[Q, T]) ask(w *Workspace, question Q, work func(context.Context, func(T)) (T, error)) *Task[T] {
	if !a.asked || question != a.question {
		a.asked, a.question = true, question
		a.Start(w, work, nil)
	}
	return &a.Task
}

// drop ends unfinished work that is no longer in view. It begins again when it is next wanted.
func (a *answerTo[Q, T]) drop() {
	if a.Running() {
		a.Clear()
		a.asked = false
	}
}

// setting is what a comparison or an experiment depends on, besides its boards.
type setting struct {
	methods [MostMethods]study.Method
	rules   solver.Rules
	weight  float64
}

type (
	comparisonOf struct {
		setting
		puzzle model.Puzzle
	}
	experimentOn struct {
		setting
		goal model.Board
		seed uint64
	}
	heuristicFor struct {
		goal      model.Board
		heuristic solver.Heuristic
	}
)

// studies are the answers that the Compare and Heuristic tabs show. Each is worked out when it is first looked at.
type studies struct {
	methods    []study.Method
	seed       uint64
	comparison answerTo[comparisonOf, []study.Run]
	experiment answerTo[experimentOn, study.Table]
	audit      answerTo[heuristicFor, study.Report]
	estimators answerTo[model.Board, map[solver.Heuristic]*solver.Estimator]
	distance   answerTo[model.Puzzle, int]
}

// tablesBuilt forgets the answers that went without those tables.
func (s *studies) tablesBuilt() {
	s.comparison.asked, s.experiment.asked, s.estimators.asked = false, false, false
}

// Methods returns those that are compared.
func (w *Workspace) Methods() []study.Method { return w.studies.methods }

// ToggleMethod adds a method or takes it out. There is always one, and never more than MostMethods.
func (w *Workspace) ToggleMethod(method study.Method) {
	methods := slices.Clone(w.studies.methods)
	if i := slices.Index(methods, method); i >= 0 {
		methods = slices.Delete(methods, i, i+1)
	} else {
		methods = append(methods, method)
	}
	if len(methods) > 0 && len(methods) <= MostMethods {
		w.studies.methods = methods
	}
	w.OnChange()
}

func (w *Workspace) setting() setting {
	s := setting{rules: w.options.Rules, weight: w.options.Weight}
	copy(s.methods[:], w.studies.methods)
	return s
}

// Common returns the weight and rules that every compared method runs under, where it has a use for them.
func (w *Workspace) Common() solver.Options {
	return solver.Options{Rules: w.options.Rules, Weight: w.options.Weight, Timeout: patience}
}

// Comparison returns the methods' runs on this puzzle.
func (w *Workspace) Comparison() *Task[[]study.Run] {
	w.studies.experiment.drop() // the two would each take the whole memory limit
	puzzle, methods, common := w.puzzle, w.studies.methods, w.Common()
	if w.Running() {
		common.MaxMemory = solver.DefaultMaxMemory / 4 // the main search may take the whole limit
	}
	return w.studies.comparison.ask(w, comparisonOf{w.setting(), puzzle}, func(ctx context.Context, report func([]study.Run)) ([]study.Run, error) {
		return study.Compare(ctx, puzzle, methods, common, report)
	})
}

// Experiment returns the methods' mean costs on random boards for this goal.
func (w *Workspace) Experiment() *Task[study.Table] {
	w.studies.comparison.drop()
	plan := study.Plan{Goal: w.puzzle.Goal, Methods: w.studies.methods, Common: w.Common(), Boards: study.DefaultBoards, Seed: w.studies.seed}
	plan.Common.Timeout = 0 // a time would not repeat
	return w.studies.experiment.ask(w, experimentOn{w.setting(), plan.Goal, plan.Seed}, func(ctx context.Context, report func(study.Table)) (study.Table, error) {
		plan.Depths = study.EvenDepths(plan.Goal, study.DefaultDepth)
		return study.Experiment(ctx, plan, report)
	})
}

// CompareAgain forgets the comparison, so that it is run afresh.
func (w *Workspace) CompareAgain() {
	w.studies.comparison.asked = false
	w.OnChange()
}

// ExperimentAgain runs the experiment afresh: on new boards if it was finished.
func (w *Workspace) ExperimentAgain() {
	if w.studies.experiment.Done {
		w.studies.seed++
	}
	w.studies.experiment.asked = false
	w.OnChange()
}

// Audit returns the chosen heuristic's record on every board.
func (w *Workspace) Audit() *Task[study.Report] {
	q := heuristicFor{w.puzzle.Goal, w.Heuristic()}
	return w.studies.audit.ask(w, q, func(ctx context.Context, _ func(study.Report)) (study.Report, error) {
		return study.Audit(ctx, q.goal, q.heuristic)
	})
}

// Estimators returns every heuristic that is available for this goal, as each becomes ready.
func (w *Workspace) Estimators() map[solver.Heuristic]*solver.Estimator {
	goal := w.puzzle.Goal
	type prepared = map[solver.Heuristic]*solver.Estimator
	return w.studies.estimators.ask(w, goal, func(ctx context.Context, report func(prepared)) (prepared, error) {
		ready := prepared{}
		for _, heuristic := range solver.Heuristics() {
			if estimator, err := solver.NewEstimator(ctx, goal, heuristic); err == nil { // one that is not available is left out
				ready[heuristic] = estimator
				report(maps.Clone(ready))
			}
		}
		return ready, nil
	}).Value
}

// TrueDistance returns the fewest moves from the big board to the goal, or study.Unknown. It reports false while it is looking.
func (w *Workspace) TrueDistance() (int, bool) {
	if view := w.View(); w.Solved() && w.outcome.Optimal && (view == OfStart || view == OfMove) {
		return len(w.outcome.Moves) - slices.Index(w.outcome.Path, w.Board()), true
	}
	puzzle := model.Puzzle{Start: w.Board(), Goal: w.puzzle.Goal}
	task := w.studies.distance.ask(w, puzzle, func(ctx context.Context, _ func(int)) (int, error) { return study.Distance(ctx, puzzle), nil })
	return task.Value, task.Done
}
