package workspace

import (
	"cmp"
	"context"
	"slices"
	"time"

	"slidewise/solver"
	"slidewise/ui/internal/workspace/runner"
)

// shortening is the look for a shorter answer. Its Value is the best so far, until that is shown.
type shortening struct {
	runner.Task[*Outcome]
	from  int // the length that it began with, or 0 if there has been none
	began time.Time
}

// Shortening is how the look for a shorter answer stands.
type Shortening struct {
	Running bool
	Began   time.Time
	From    int // the length that it began with, or 0 if there has been none
	Best    solver.Result
	Err     error
}

// CanShorten reports whether a search's solution is in view, and is not known to be shortest.
func (w *Workspace) CanShorten() bool {
	return w.outcome.SolvedBySearch() && !w.outcome.isShortest() && !w.hidesAnswers
}

// Shortening returns that of the present outcome.
func (w *Workspace) Shortening() Shortening {
	s := Shortening{Running: w.shortening.InProgress(), Began: w.shortening.began, From: w.shortening.from, Err: w.shortening.Err}
	if best := cmp.Or(w.shortening.Value, w.outcome); best != nil {
		s.Best = best.Result
	}
	return s
}

// Shorten looks for a shorter solution until StopShortening, or until one is proven shortest.
func (w *Workspace) Shorten() {
	if !w.CanShorten() || w.shortening.InProgress() {
		return
	}
	puzzle, given, progress := w.puzzle, w.outcome, new(solver.Progress)
	w.shortening.from, w.shortening.began = len(given.Moves), time.Now()
	w.shortening.Start(w.Runner, runner.Job[*Outcome]{
		Claim: runner.All, Holding: progress.Bytes,
		Work: func(ctx context.Context, run runner.Run[*Outcome]) (*Outcome, error) {
			limits := solver.Options{MaxMemory: run.Memory, Progress: progress}
			best, err := solver.Shorten(ctx, puzzle, given.Result, limits, func(better solver.Result) { run.Report(describe(ctx, puzzle, better)) })
			if len(best.Moves) == len(given.Moves) && !best.Optimal {
				return given, err
			}
			return describe(ctx, puzzle, best), err
		},
	})
}

// StopShortening ends the look, and shows the best that it found.
func (w *Workspace) StopShortening() { w.shortening.Stop() }

// showShorterIfFree puts the best so far in the place of the solution, but not under someone who is going through that.
func (w *Workspace) showShorterIfFree() {
	best := w.shortening.Value
	if best == nil || w.ByHand() || w.shortening.InProgress() && (w.move > 0 || w.Player.Playing()) {
		return
	}
	w.shortening.Value = nil
	switch {
	case !best.HasPath() || !w.outcome.HasPath():
	case slices.Equal(best.Moves, w.outcome.Moves): // only the counts are new
		w.outcome = best
	case len(best.Moves) <= len(w.outcome.Moves):
		w.Player.Pause()
		w.outcome, w.move, w.step, w.beatsLeft = best, 0, 0, 0
	}
}
