package workspace

import (
	"context"
	"time"

	"slidewise/solver"
	"slidewise/ui/internal/workspace/runner"
)

// slowSearch is how long a search runs before Automatic is set to work beside it.
const slowSearch = time.Second

// WatchSearch gives the running search the time, so that the workspace learns when it has become slow.
func (w *Workspace) WatchSearch(now time.Time) {
	if w.Searching() && !w.search.slow && now.Sub(w.search.began) >= slowSearch {
		w.Change(func() { w.search.slow = true })
	}
}

// askAutomaticIfWanted solves the puzzle by Automatic beside a slow search, and for a game, which needs the fewest moves.
func (w *Workspace) askAutomaticIfWanted() {
	// It outlives a search that has filled the memory, for which it may have had to wait.
	unanswered := w.Searching() || w.outcome != nil && w.outcome.Status == solver.Stopped
	forSearch := w.search.slow && unanswered && w.method.Algorithm != solver.Auto
	forGame := w.view == OfSlides && w.puzzle.Solvable() && !w.outcome.IsShortest()
	if !forSearch && !forGame {
		w.automatic.DropUnfinished()
		return
	}
	puzzle := w.puzzle
	w.automatic.Ask(w.Runner, puzzle, runner.Job[*Outcome]{
		Claim: runner.Share,
		Work: func(ctx context.Context, run runner.Run[*Outcome]) (*Outcome, error) {
			return solve(ctx, puzzle, solver.Options{Algorithm: solver.Auto, MaxMemory: run.Memory}), ctx.Err()
		},
		NeedsMoreMemory: func(outcome *Outcome) bool { return !outcome.HasPath() },
	})
}

// AutomaticsAnswer returns the solution that Automatic has found beside the user's own search, or nil.
// Like Outcome, it has no moves while answers are hidden.
func (w *Workspace) AutomaticsAnswer() *Outcome {
	if !w.automatic.IsAbout(w.puzzle) || !w.automatic.Value.HasPath() {
		return nil
	}
	if w.HidesAnswers() {
		return w.automatic.Value.withoutAnswer()
	}
	return w.automatic.Value
}

// TakeAutomaticsAnswer ends the search and shows that solution. Automatic becomes the chosen algorithm, so that no other gets the credit.
func (w *Workspace) TakeAutomaticsAnswer() {
	if w.AutomaticsAnswer() == nil {
		return
	}
	w.Change(func() {
		w.changeMethod(func(o *solver.Options) { o.Algorithm = solver.Auto })
		w.moveTo(position{puzzle: w.puzzle, method: w.method, outcome: w.automatic.Value})
		w.Open(HomePage)
	})
}
