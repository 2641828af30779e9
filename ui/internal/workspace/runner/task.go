package runner

import (
	"context"
	"errors"
	"sync/atomic"
)

// Job describes slow work whose answer is a T.
type Job[T any] struct {
	// Work runs on a goroutine of its own, and must end soon after its context does.
	Work  func(ctx context.Context, run Run[T]) (T, error)
	Claim Claim
	// Holding lets a job that claims All lend memory. It returns the bytes held now, to any goroutine.
	Holding func() int64
	// NeedsMoreMemory reports whether an answer might have been better with the whole budget. If it
	// was found on borrowed memory, it is shown but not Done, and the job waits to run again.
	NeedsMoreMemory func(T) bool
	// Done, unless nil, gets the answer or the failure. It is not called for work that was stopped or cleared.
	Done func(T, error)
}

// Run is what the runner gives one run of a job.
type Run[T any] struct {
	// Memory is the bytes that it may hold, if it claimed a share or all.
	Memory int64
	// Report shows a value on the way, which the work must not change afterwards.
	Report func(T)
}

// Task holds one job at a time, and its latest value. The zero Task has not been started.
type Task[T any] struct {
	Value T
	Err   error
	Done  bool

	runner *Runner
	ticket *ticket // nil unless in progress
}

// InProgress reports whether the job is running or waiting to.
func (t *Task[T]) InProgress() bool { return t.ticket != nil }

// Waiting reports whether the job waits for memory.
func (t *Task[T]) Waiting() bool { return t.ticket != nil && t.ticket.cancel == nil }

// Stop asks the job to end. If its work then returns the context's error, the task keeps the last value reported.
func (t *Task[T]) Stop() {
	if t.ticket != nil {
		t.runner.stop(t.ticket)
	}
}

// Clear ends the job and forgets its answer, even one that is already on its way back.
func (t *Task[T]) Clear() {
	t.Stop()
	runner := t.runner
	*t = Task[T]{}
	if runner != nil {
		runner.changed()
	}
}

// Start runs a job in place of the task's last one.
func (t *Task[T]) Start(r *Runner, job Job[T]) {
	t.Stop()
	own := &ticket{claim: job.Claim, holding: job.Holding}
	own.work = func(ctx context.Context, memory int64) func() bool {
		value, err := job.Work(ctx, Run[T]{memory, t.reporter(ctx, r, own)})
		interrupted := errors.Is(context.Cause(ctx), errInterrupted)
		needsMore := err == nil && memory < r.budget && job.NeedsMoreMemory != nil && job.NeedsMoreMemory(value)
		return func() (again bool) {
			switch {
			case t.ticket != own:
				return false
			case interrupted && !own.stopped:
				return true
			case needsMore && !own.stopped:
				t.Value, own.needsMore = value, true
				return true
			case needsMore || errors.Is(err, context.Canceled):
				t.ticket = nil
				return false
			}
			*t = Task[T]{Value: value, Err: err, Done: true, runner: r}
			if job.Done != nil {
				job.Done(value, err)
			}
			return false
		}
	}
	*t = Task[T]{runner: r, ticket: own}
	r.enqueue(own)
	r.schedule()
	r.changed()
}

// reporter drops what is reported after a cancellation, which would show the cancellation and not the work.
// Only the latest value waits to be shown, or a slow window would hear of a click only after every report before it.
func (t *Task[T]) reporter(ctx context.Context, r *Runner, own *ticket) func(T) {
	var latest atomic.Pointer[T]
	return func(value T) {
		if ctx.Err() != nil || latest.Swap(&value) != nil {
			return
		}
		r.post(func() {
			if value := latest.Swap(nil); t.ticket == own {
				t.Value = *value
				r.changed()
			}
		})
	}
}
