package solution

import (
	"cmp"
	"context"
	"time"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// shortening is the look for a shorter answer. Its Value is the best so far, until that is shown.
type shortening struct {
	runner.Task[*workspace.Outcome]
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
// Shortening counts moves, so it is not for other costs.
func (s *State) CanShorten() bool {
	return s.ws.Puzzle().Cost == model.UnitCost && s.ws.Answer().SolvedBySearch() && !s.ws.Answer().IsShortest()
}

// Shortening returns that of the present outcome.
func (s *State) Shortening() Shortening {
	now := Shortening{Running: s.shortening.InProgress(), Began: s.shortening.began, From: s.shortening.from,
		Err: s.shortening.Err}
	if best := cmp.Or(s.shortening.Value, s.ws.Answer()); best != nil {
		now.Best = best.Result
	}
	return now
}

// Shorten looks for a shorter solution until StopShortening, or until one is proven shortest.
func (s *State) Shorten() {
	if !s.CanShorten() || s.shortening.InProgress() {
		return
	}
	puzzle, given, progress := s.ws.Puzzle(), s.ws.Answer(), new(solver.Progress)
	s.shortening.from, s.shortening.began = len(given.Moves), time.Now()
	s.shortening.Start(s.ws.Runner, runner.Job[*workspace.Outcome]{
		Claim: runner.All, Holding: progress.Bytes,
		Work: func(ctx context.Context, run runner.Run[*workspace.Outcome]) (*workspace.Outcome, error) {
			limits := solver.Options{MaxMemory: run.Memory, Progress: progress}
			best, err := solver.Shorten(ctx, puzzle, given.Result, limits,
				func(better solver.Result) { run.Report(workspace.Describe(ctx, puzzle, better)) })
			if len(best.Moves) == len(given.Moves) && !best.Optimal {
				return given, err
			}
			return workspace.Describe(ctx, puzzle, best), err
		},
	})
}

// StopShortening ends the look, and shows the best that it found.
func (s *State) StopShortening() { s.shortening.Stop() }

// showShorterIfFree puts the best so far in the place of the solution, but not under someone who is going through that.
func (s *State) showShorterIfFree() {
	best := s.shortening.Value
	if best == nil || s.ws.ByHand() || s.ws.HidesAnswers() || s.shortening.InProgress() &&
		(s.ws.MovesPlayed() > 0 || s.ws.Player.Playing()) {
		return
	}
	s.shortening.Value = nil
	if shown := s.ws.Answer(); best.HasPath() && shown.HasPath() && len(best.Moves) <= len(shown.Moves) {
		s.ws.ReplaceAnswer(best)
	}
}
