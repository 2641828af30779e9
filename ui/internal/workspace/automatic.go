package workspace

import (
	"context"
	"time"

	"slidewise/model"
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

// askAutomaticIfWanted solves the puzzle by Automatic where the chosen search is too slow to, and for someone who makes the
// moves by hand, who needs the fewest.
func (w *Workspace) askAutomaticIfWanted() {
	// It outlives a search that has filled the memory, for which it may have had to wait.
	unanswered := w.outcome == nil || w.outcome.Status == solver.Stopped && !w.outcome.GaveUp()
	faster := w.method.Algorithm != solver.Auto && w.puzzle.Cost == model.UnitCost // with tile costs, it is only A*
	forSearch := w.search.slow && unanswered && faster
	byHand := w.ByHand() && w.puzzle.Solvable() && !w.outcome.IsShortest()
	if !forSearch && !byHand {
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

// AutomaticIsWorking reports whether Automatic is looking for the answer in the chosen search's place.
func (w *Workspace) AutomaticIsWorking() bool { return w.automatic.InProgress() }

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

// Answer returns the outcome whose moves are played: the chosen search's or, while that has none for want of time or
// memory, Automatic's. It is nil if there are no moves to play, and while answers are hidden.
func (w *Workspace) Answer() *Outcome {
	switch own, automatic := w.Outcome(), w.AutomaticsAnswer(); {
	case own.HasPath() || own.Stuck():
		return own
	case automatic.HasPath() && (own == nil || own.Status == solver.Stopped && !own.GaveUp()):
		return automatic
	}
	return nil
}

// ReplaceAnswer puts another solution of the same puzzle in the place of the Answer. If its moves are fewer, the
// playback goes back to the start.
func (w *Workspace) ReplaceAnswer(answer *Outcome) {
	w.Change(func() {
		if len(answer.Moves) != len(w.Answer().Moves) {
			w.move = 0
			w.Player.Pause()
		}
		if w.Answer() == w.outcome {
			w.outcome = answer
		} else {
			w.automatic.Value = answer
		}
	})
}
