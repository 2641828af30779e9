package workspace

import (
	"context"
	"slices"
	"time"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/workspace/runner"
)

// InstantExpansions bounds a search that runs unasked. It takes in every board of 3×3, and a fraction of a second.
const InstantExpansions = 200_000

// search is the user's own search of the puzzle.
type search struct {
	runner.Task[*Outcome]
	began    time.Time
	progress *solver.Progress
	tried    bool // it has been begun, asked or not
	unasked  bool // and so is bounded
	slow     bool // too much so to wait for, so Automatic joins it
}

// Searching reports whether a search is in progress.
func (w *Workspace) Searching() bool { return w.search.InProgress() }

// Progress is how far a search has come.
type Progress struct {
	solver.Counts
	LowerBound int // a length that no solution is under
	Elapsed    time.Duration
	Memory     float64 // the share of its limit that a running search holds
	Instant    bool    // it will end, one way or the other, before anyone could read its progress
}

// Progress returns that of the running search, or else of the Outcome.
func (w *Workspace) Progress() Progress {
	if s := &w.search; w.Searching() {
		p := Progress{Counts: s.progress.Counts(), Elapsed: time.Since(s.began), Instant: s.unasked && !s.slow}
		p.Memory = float64(s.progress.Bytes()) / float64(w.Runner.Budget())
		if !w.HidesAnswers() {
			p.LowerBound = s.progress.LowerBound()
		}
		return p
	}
	if outcome := w.Outcome(); outcome != nil {
		return Progress{Counts: outcome.Counts, LowerBound: outcome.LowerBound, Elapsed: outcome.Elapsed}
	}
	return Progress{}
}

// Solve starts a search, in place of any that is running. It ends a game, and unless that is won, the player's board
// becomes the start.
func (w *Workspace) Solve() {
	w.Change(func() {
		if w.view == OfSlides {
			w.leaveGame()
		}
		next, slow := position{puzzle: w.puzzle, method: w.method, view: w.view}, w.search.slow
		if next.view == OfGoal {
			next.view = OfStart
		}
		w.moveTo(next)
		if w.puzzle.Solvable() {
			w.search.slow = slow && w.automatic.InProgress() // so that Automatic need not begin again
			w.startSearch(false)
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

// solveIfInstant tries each puzzle once, unasked. Automatic is never bounded, since a quick answer is its whole job.
func (w *Workspace) solveIfInstant() {
	if w.outcome == nil && !w.search.tried && w.puzzle.Solvable() {
		w.startSearch(w.method.Algorithm != solver.Auto)
	}
}

func (w *Workspace) startSearch(unasked bool) {
	puzzle, options, progress := w.puzzle, w.Options(), new(solver.Progress)
	w.search.began, w.search.progress, w.search.tried, w.search.unasked = time.Now(), progress, true, unasked
	w.search.Start(w.Runner, runner.Job[*Outcome]{
		Claim: runner.All, Holding: progress.Bytes,
		Work: func(ctx context.Context, run runner.Run[*Outcome]) (*Outcome, error) {
			options.Progress, options.MaxMemory = progress, run.Memory
			if unasked {
				return SolveIfInstant(ctx, puzzle, options), nil
			}
			return solve(ctx, puzzle, options), nil
		},
		Done: func(outcome *Outcome, _ error) {
			w.search.slow = w.search.slow || outcome == nil || outcome.Cause == solver.MemoryLimit
			w.takeOutcome(outcome)
		},
	})
}

// takeOutcome keeps the playback's place only if the moves that it plays stay the same.
func (w *Workspace) takeOutcome(outcome *Outcome) {
	before := w.Answer()
	w.outcome = outcome
	if after := w.Answer(); before != nil && (after == nil || !slices.Equal(before.Moves, after.Moves)) {
		w.move = 0
		w.Player.Pause()
	}
}

// SolveIfInstant is slow work. It returns nil if the search is too long to run unasked.
func SolveIfInstant(ctx context.Context, puzzle model.Puzzle, options solver.Options) *Outcome {
	options.MaxExpanded = InstantExpansions
	if outcome := solve(ctx, puzzle, options); outcome.Cause != solver.NodeLimit {
		return outcome
	}
	return nil
}

// Stop asks the running search to end, and Automatic with it. Its outcome keeps the counts so far.
func (w *Workspace) Stop() {
	w.Change(func() {
		w.search.slow = false
		w.search.Stop()
	})
}

// Fail puts an error in the place of the outcome.
func (w *Workspace) Fail(err error) { w.Change(func() { w.takeOutcome(&Outcome{Err: err}) }) }

// Adopt chooses a method whose outcome on this puzzle is known already, and stays at the same move if it can.
// With no outcome, the method is tried as after an edit.
func (w *Workspace) Adopt(method study.Method, outcome *Outcome) {
	w.Change(func() {
		w.setMethod(method)
		next := position{puzzle: w.puzzle, method: w.method, outcome: outcome, view: w.view}
		if outcome.HasPath() && w.Answer() != nil && len(outcome.Moves) == len(w.Answer().Moves) {
			next.move = w.move
		}
		slow := w.search.slow
		w.moveTo(next)
		w.search.slow = slow
	})
}

// Replay puts checked moves in the place of the solution, until the next search.
func (w *Workspace) Replay(checked *Outcome) {
	w.Change(func() {
		w.moveTo(position{puzzle: w.puzzle, method: w.method, outcome: checked})
		w.Open(HomePage)
	})
}
