package workspace

import (
	"context"

	"slidewise/model"
	"slidewise/solver"
)

// Outcome is a finished search, with what it takes to show it.
type Outcome struct {
	solver.Result
	Path []model.Board // when solved: the start, then the board after each move
	H    []int         // the heuristic's value for each of Path, if there is a heuristic
	Err  error         // why the search could not begin
}

// job is a search in progress.
type job struct {
	cancel   context.CancelFunc
	progress solver.Progress
	then     func() // what the user asked for that needs the solution
}

// Options returns the chosen algorithm and its settings.
func (w *Workspace) Options() solver.Options { return w.options }

// Outcome returns the last search of this puzzle, or nil.
func (w *Workspace) Outcome() *Outcome { return w.outcome }

// Solved reports whether there is a solution to step through.
func (w *Workspace) Solved() bool { return w.outcome != nil && w.outcome.Status == solver.Solved }

// Running reports whether a search is in progress.
func (w *Workspace) Running() bool { return w.job != nil }

// Counts returns those of the running search, or else of the last one.
func (w *Workspace) Counts() solver.Counts {
	switch {
	case w.job != nil:
		return w.job.progress.Counts()
	case w.outcome != nil:
		return w.outcome.Counts
	}
	return solver.Counts{}
}

// SetAlgorithm chooses an algorithm, and solves with it.
func (w *Workspace) SetAlgorithm(algorithm solver.Algorithm) {
	w.options.Algorithm = algorithm
	w.Solve()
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
	if w.job != nil {
		w.job.cancel()
	}
}

// Close abandons all work in progress.
func (w *Workspace) Close() { w.abandon() }

// whenSolved does something that needs the solution, solving first if need be.
func (w *Workspace) whenSolved(then func()) {
	switch {
	case w.Solved():
		then()
	case w.job != nil:
		w.job.then = then
	default:
		w.start(then)
	}
}

func (w *Workspace) start(then func()) {
	w.abandon()
	w.halt()
	w.outcome, w.position = nil, 0
	if w.view == OfMove {
		w.view = OfStart
	}
	if w.puzzle.Solvable() {
		ctx, cancel := context.WithCancel(context.Background())
		j := &job{cancel: cancel, then: then}
		puzzle, options, post := w.puzzle, w.options, w.post
		options.Progress = &j.progress
		w.job = j
		go func() {
			defer cancel()
			outcome := search(ctx, puzzle, options)
			post(func() { w.finish(j, outcome) })
		}()
	}
	w.OnChange()
}

func (w *Workspace) finish(j *job, outcome *Outcome) {
	if w.job != j {
		return // a late result, for a puzzle or a method that is gone
	}
	w.job, w.outcome = nil, outcome
	if j.then != nil && w.Solved() {
		j.then()
	}
	w.OnChange()
}

func (w *Workspace) abandon() {
	w.Stop()
	w.job = nil
}

// search runs off the workspace's goroutine.
func search(ctx context.Context, puzzle model.Puzzle, options solver.Options) *Outcome {
	result, err := solver.Solve(ctx, puzzle, options)
	outcome := &Outcome{Result: result, Err: err}
	if result.Status != solver.Solved {
		return outcome
	}
	outcome.Path = puzzle.Start.Path(result.Moves)
	if result.Heuristic != "" {
		// A Stop that comes this late must not cost the user the answer.
		estimator, err := solver.NewEstimator(context.WithoutCancel(ctx), puzzle.Goal, result.Heuristic)
		if err != nil {
			return &Outcome{Err: err}
		}
		for _, board := range outcome.Path {
			outcome.H = append(outcome.H, estimator.Estimate(board).H)
		}
	}
	return outcome
}
