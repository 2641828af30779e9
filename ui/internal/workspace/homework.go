package workspace

import (
	"context"
	"time"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/course/study"
)

// patience is how long a search that only adds to an answer may take.
const patience = 5 * time.Second

// MatchMethod returns the search whose count Match explains: the chosen one, or A* in place of Fastest.
func (w *Workspace) MatchMethod() solver.Options {
	options := solver.Options{Algorithm: w.options.Algorithm, Heuristic: w.Heuristic(), Weight: w.options.Weight}
	if options.Algorithm == solver.Auto {
		options.Algorithm = solver.AStar
	}
	return options.For(options.Algorithm)
}

// Match looks for the rules that give a count on this puzzle.
func (w *Workspace) Match(into *Task[study.Matches], count int64) {
	puzzle, options := w.puzzle, w.MatchMethod()
	into.Start(w, func(ctx context.Context, _ func(study.Matches)) (study.Matches, error) {
		return study.Match(ctx, puzzle, options, count)
	}, nil)
}

// Check judges the user's moves from the start.
func (w *Workspace) Check(into *Task[*Outcome], moves []model.Move) {
	puzzle := w.puzzle
	into.Start(w, func(ctx context.Context, _ func(*Outcome)) (*Outcome, error) {
		verdict := study.Verify(ctx, puzzle, moves, solver.Options{Timeout: patience})
		outcome := describe(ctx, puzzle, solver.Result{Status: solver.Solved, Moves: verdict.Moves})
		outcome.Checked = &verdict
		return outcome, outcome.Err
	}, nil)
}

// Replay puts checked moves in the place of the solution, until the next search.
func (w *Workspace) Replay(checked *Outcome) {
	w.abandon()
	w.outcome, w.positions = checked, [tracks]int{}
	w.SetTab(SolutionTab)
}

// ShuffleTo replaces the start with a board exactly that many moves from the goal, and then calls done.
func (w *Workspace) ShuffleTo(into *Task[[]model.Board], depth int, done func()) {
	goal, rng := w.puzzle.Goal, w.forkRandom()
	into.Start(w, func(ctx context.Context, _ func([]model.Board)) ([]model.Board, error) {
		return study.AtDepth(ctx, goal, depth, 1, rng)
	}, func(boards []model.Board) {
		w.SetStart(boards[0])
		done()
	})
}
