package workspace

import (
	"context"
	"time"

	"slidewise/solver"
	"slidewise/ui/internal/workspace/runner"
)

// search is the user's own search of the puzzle.
type search struct {
	runner.Task[*Outcome]
	began    time.Time
	progress *solver.Progress
	slow     bool // it has run long enough for Automatic to join it
}

// Searching reports whether a search is in progress.
func (w *Workspace) Searching() bool { return w.search.InProgress() }

// Progress is how far a search has come.
type Progress struct {
	solver.Counts
	LowerBound int // a length that no solution is under
	Elapsed    time.Duration
}

// Progress returns that of the running search, or else of the Outcome.
func (w *Workspace) Progress() Progress {
	switch s, outcome := &w.search, w.Outcome(); {
	case w.Searching() && w.HidesAnswers():
		return Progress{Counts: s.progress.Counts(), Elapsed: time.Since(s.began)}
	case w.Searching():
		return Progress{s.progress.Counts(), s.progress.LowerBound(), time.Since(s.began)}
	case outcome != nil:
		return Progress{outcome.Counts, outcome.LowerBound, outcome.Elapsed}
	}
	return Progress{}
}

// Solve starts a search, in place of any that is running. It ends a game, and unless that is won, the player's board becomes the start.
func (w *Workspace) Solve() {
	w.Change(func() {
		if w.view == OfSlides {
			w.leaveGame()
		}
		next := position{puzzle: w.puzzle, method: w.method, view: w.view}
		if next.view == OfGoal || next.view == OfRealPuzzle {
			next.view = OfStart
		}
		w.moveTo(next)
		if w.puzzle.Solvable() {
			w.startSearch()
		}
	})
}

func (w *Workspace) leaveGame() {
	if board := w.Editor.AfterSlides(); board != w.puzzle.Start && board != w.puzzle.Goal {
		w.Editor.SetStart(board)
		w.Tell("The start is now the board where you stood. Undo goes back to your game.")
	}
	w.Open(HomePage)
}

func (w *Workspace) startSearch() {
	puzzle, options, progress := w.puzzle, w.Options(), new(solver.Progress)
	w.search.began, w.search.progress = time.Now(), progress
	w.search.Start(w.Runner, runner.Job[*Outcome]{
		Claim: runner.All, Holding: progress.Bytes,
		Work: func(ctx context.Context, run runner.Run[*Outcome]) (*Outcome, error) {
			options.Progress, options.MaxMemory = progress, run.Memory
			return solve(ctx, puzzle, options), nil
		},
		Done: func(outcome *Outcome, _ error) { w.outcome = outcome },
	})
}

// Stop asks the running search to end. Its outcome keeps the counts so far.
func (w *Workspace) Stop() {
	w.Change(func() {
		w.search.slow = false // which stops Automatic too
		w.search.Stop()
	})
}

// Replay puts checked moves in the place of the solution, until the next search.
func (w *Workspace) Replay(checked *Outcome) {
	w.Change(func() {
		w.moveTo(position{puzzle: w.puzzle, method: w.method, outcome: checked})
		w.Open(HomePage)
	})
}

// Replace puts another outcome of the same puzzle in the place of this one. If its moves are fewer or more, the
// playback goes back to the start.
func (w *Workspace) Replace(outcome *Outcome) {
	w.Change(func() {
		if len(outcome.Moves) != len(w.outcome.Moves) {
			w.move = 0
			w.Player.Pause()
		}
		w.outcome = outcome
	})
}
