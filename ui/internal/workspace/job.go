package workspace

import (
	"context"
	"time"

	"slidewise/solver"
	"slidewise/ui/internal/course/trace"
)

// job is a search in progress, or the recording of one.
type job struct {
	cancel   context.CancelFunc
	began    time.Time
	progress solver.Progress
	then     func() // what the user asked for that needs it done
}

// Outcome returns the last search of this puzzle, or nil.
func (w *Workspace) Outcome() *Outcome { return w.outcome }

// Solved reports whether there is a solution to step through.
func (w *Workspace) Solved() bool { return w.outcome != nil && w.outcome.Status == solver.Solved }

// Found reports whether that solution is a search's own, and not the user's moves.
func (w *Workspace) Found() bool { return w.Solved() && w.outcome.Checked == nil }

// Unplayable reports whether the Search tab is on an answer whose search cannot be replayed.
func (w *Workspace) Unplayable() bool {
	return w.tab == SearchTab && w.Found() && !trace.CanReplay(w.outcome.Result)
}

// Running reports whether a search is in progress.
func (w *Workspace) Running() bool { return w.job != nil && w.outcome == nil }

// Busy reports whether a search, or the recording of one, is in progress.
func (w *Workspace) Busy() bool { return w.job != nil }

// Counts returns those of the running search, or else of the last one.
func (w *Workspace) Counts() solver.Counts {
	switch {
	case w.Running():
		return w.job.progress.Counts()
	case w.outcome != nil:
		return w.outcome.Counts
	}
	return solver.Counts{}
}

// Headway returns how long the running search has taken, and the length that it has shown no solution to be under.
func (w *Workspace) Headway() (elapsed time.Duration, lowerBound int) {
	return time.Since(w.job.began), w.job.progress.LowerBound()
}

// Solve starts a search, in place of any that is running.
func (w *Workspace) Solve() {
	if w.view == OfGoal {
		w.view = OfStart
	}
	w.start(nil)
}

// Stop asks the running search to end. Its outcome keeps the counts so far.
func (w *Workspace) Stop() {
	if w.Running() {
		w.job.cancel()
	}
}

// Close abandons all work in progress.
func (w *Workspace) Close() {
	w.abandon()
	w.end()
}

// ready reports whether the tab in view has something to step through.
func (w *Workspace) ready() bool {
	if w.tab == SearchTab {
		return w.recording != nil && w.recording.of == w.outcome
	}
	return w.Solved()
}

// whenReady does something that needs the tab to be ready, solving first if need be.
func (w *Workspace) whenReady(then func()) {
	switch {
	case w.ready():
		then()
	case w.Unplayable(): // solving again would not help
	case w.Running() || w.Busy() && w.tab == SearchTab:
		w.job.then = then
	default:
		w.start(then)
	}
}

func (w *Workspace) start(then func()) {
	w.abandon()
	w.halt()
	w.outcome, w.positions, w.selected = nil, [tracks]int{}, trace.None
	if puzzle, options := w.puzzle, w.Options(); puzzle.Solvable() {
		w.launch(then, func(ctx context.Context, progress *solver.Progress) func() {
			options.Progress = progress
			outcome := search(ctx, puzzle, options)
			return func() { w.outcome = outcome }
		})
	}
	w.OnChange()
}

// pursue takes the next step after a change: it records the search if the tab in
// view needs that, and otherwise does what the user was waiting for.
func (w *Workspace) pursue(then func()) {
	puzzle, options, outcome := w.puzzle, w.Options(), w.outcome
	switch {
	case w.ready() && then != nil:
		then()
	case w.ready() || w.tab != SearchTab || w.Busy() || outcome == nil:
	case outcome.Checked != nil: // the user's moves come from no search
		w.start(then)
	case outcome.Estimator != nil && trace.CanReplay(outcome.Result):
		w.recording = nil
		w.launch(then, func(ctx context.Context, _ *solver.Progress) func() {
			recording, err := record(ctx, puzzle, options, outcome)
			if err != nil {
				return func() { w.outcome = &Outcome{Err: err} }
			}
			return func() { w.recording = recording }
		})
	}
	w.OnChange()
}

// launch runs work on a goroutine of its own. What work returns is run on the
// workspace's goroutine, unless the job has been abandoned by then.
func (w *Workspace) launch(then func(), work func(context.Context, *solver.Progress) func()) {
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{cancel: cancel, began: time.Now(), then: then}
	w.job = j
	go func() {
		defer cancel()
		apply := work(ctx, &j.progress)
		w.post(func() {
			if w.job == j {
				w.job = nil
				apply()
				w.pursue(j.then)
			}
		})
	}()
}

func (w *Workspace) abandon() {
	if w.job != nil {
		w.job.cancel()
		w.job = nil
	}
}
