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

// Outcome returns the last search of this puzzle, or nil.
func (w *Workspace) Outcome() *Outcome { return w.outcome }

// Searching reports whether a search is in progress.
func (w *Workspace) Searching() bool { return w.search.InProgress() }

// Progress is how far a search has come.
type Progress struct {
	solver.Counts
	LowerBound int // a length that no solution is under
	Elapsed    time.Duration
}

// Progress returns that of the running search, or else of the last one.
func (w *Workspace) Progress() Progress {
	switch s := &w.search; {
	case w.Searching():
		return Progress{s.progress.Counts(), s.progress.LowerBound(), time.Since(s.began)}
	case w.outcome != nil:
		return Progress{w.outcome.Counts, w.outcome.LowerBound, w.outcome.Elapsed}
	}
	return Progress{}
}

// Solve starts a search, in place of any that is running. It ends a game, and unless that is won, the player's board becomes the start.
func (w *Workspace) Solve() {
	w.update(func() {
		if w.view == OfSlides {
			w.leaveGame()
		}
		next := place{puzzle: w.puzzle, method: w.method, view: w.view}
		if next.view == OfGoal || next.view == OfRun {
			next.view = OfStart
		}
		w.moveTo(next)
		if w.puzzle.Solvable() {
			w.startSearch()
		}
	})
}

func (w *Workspace) leaveGame() {
	if board := w.Editor.AfterSlides(); board != w.puzzle.Start && !w.Won() {
		w.Editor.SetStart(board)
		w.Tell("The start is now the board where you stood. Undo goes back to your game.")
	}
	w.SetTab(SolutionTab)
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
	w.update(func() {
		w.search.slow = false // which stops Automatic too
		w.search.Stop()
	})
}

// Replay puts checked moves in the place of the solution, until the next search.
func (w *Workspace) Replay(checked *Outcome) {
	w.update(func() {
		w.moveTo(place{puzzle: w.puzzle, method: w.method, outcome: checked})
		w.SetTab(SolutionTab)
	})
}
