// Package runner does all the window's slow work, and owns the memory that the work may hold.
//
// A Runner and its tasks belong to one goroutine and have no locks. Each job works on
// copies in a goroutine of its own, and hands back through the post function.
//
// Only one job owns the memory budget at a time. While the user's own search holds
// less than half of it, one study may borrow a quarter, and gives that back when asked.
package runner

import (
	"context"
	"errors"
	"slices"
	"time"

	"slidewise/model/yield"
)

// Claim says how much of the memory budget a job needs.
type Claim uint8

// The claims.
const (
	// NoBudget is for work that has a small bound of its own. It starts at once.
	NoBudget Claim = iota
	// Share takes the whole budget if that is free, and otherwise borrows or waits.
	Share
	// All takes the whole budget. A Share job in its way is interrupted, and begins again later.
	All
)

// errInterrupted ends a job whose memory is needed elsewhere.
var errInterrupted = errors.New("another search needs the memory")

// lenderCheck is how often a borrower looks at what its lender holds. No search fills a quarter of the budget in that time.
const lenderCheck = 20 * time.Millisecond

// ticket is the runner's side of a job, from Start until its last hand-back.
type ticket struct {
	claim   Claim
	holding func() int64 // nil if the job never lends
	// work runs off the runner's goroutine. What it returns runs on it, and reports whether the job must be done again.
	work func(ctx context.Context, memory int64) (handBack func() (again bool))

	cancel    context.CancelCauseFunc // nil while it waits
	stopped   bool
	needsMore bool // a borrowed quarter was too little, so now it waits for the whole
}

// Runner starts jobs as the budget allows.
type Runner struct {
	budget  int64
	post    func(func())
	changed func()

	waiting         []*ticket
	running         int
	owner, borrower *ticket

	lifetime context.Context
	end      context.CancelFunc
}

// New returns a runner with a budget of that many bytes. Post must run a function on the
// runner's goroutine, and be safe to call from any other. Changed follows every change to a task.
func New(budget int64, post func(func()), changed func()) *Runner {
	lifetime, end := context.WithCancel(context.Background())
	return &Runner{budget: budget, post: post, changed: changed, lifetime: lifetime, end: end}
}

// Budget returns the bytes that all work together may hold.
func (r *Runner) Budget() int64 { return r.budget }

// Idle reports whether every job has handed back.
func (r *Runner) Idle() bool { return r.running == 0 && len(r.waiting) == 0 }

// Close cancels all work, now and to come.
func (r *Runner) Close() { r.end() }

func (r *Runner) enqueue(t *ticket) {
	t.cancel = nil
	if t.claim == All {
		r.waiting = slices.Insert(r.waiting, 0, t)
	} else {
		r.waiting = append(r.waiting, t)
	}
}

// schedule starts every waiting job that can start.
func (r *Runner) schedule() {
	reserved := false // for a job that claims All, and waits for others to hand back
	r.waiting = slices.DeleteFunc(r.waiting, func(t *ticket) bool {
		switch {
		case t.claim == NoBudget || t.stopped: // a stopped job only has to say so
			r.start(t, 0)
		case reserved:
			return false
		case r.owner == nil && r.borrower == nil:
			r.owner = t
			r.start(t, r.budget)
		case t.claim == All:
			reserved = true
			r.owner.interrupt()
			r.borrower.interrupt()
			return false
		case r.borrower == nil && !t.needsMore && r.lends(r.owner):
			r.borrower = t
			ctx := r.start(t, r.budget/4)
			go r.giveBackInTime(ctx, t.cancel, r.owner)
		default:
			return false
		}
		return true
	})
}

func (r *Runner) lends(owner *ticket) bool {
	return owner.holding != nil && owner.holding() < r.budget/2
}

func (r *Runner) start(t *ticket, memory int64) context.Context {
	ctx, cancel := context.WithCancelCause(r.lifetime)
	t.cancel = cancel
	if t.stopped {
		cancel(nil)
	}
	r.running++
	go func() {
		defer cancel(nil)
		handBack := t.work(yield.Context(ctx), memory)
		r.post(func() {
			r.release(t)
			if handBack() {
				r.enqueue(t)
			}
			r.schedule()
			r.changed()
		})
	}()
	return ctx
}

// release takes memory back only at the hand-back, since a cancelled job holds it until then.
func (r *Runner) release(t *ticket) {
	r.running--
	switch t {
	case r.owner:
		r.owner = nil
	case r.borrower:
		r.borrower = nil
	}
}

// giveBackInTime runs beside a borrower, so that the loan ends even if the runner's goroutine is busy.
func (r *Runner) giveBackInTime(ctx context.Context, cancel context.CancelCauseFunc, lender *ticket) {
	for r.lends(lender) {
		select {
		case <-ctx.Done():
			return
		case <-time.After(lenderCheck):
		}
	}
	cancel(errInterrupted)
}

func (t *ticket) interrupt() {
	if t != nil {
		t.cancel(errInterrupted)
	}
}

func (r *Runner) stop(t *ticket) {
	t.stopped = true
	if t.cancel != nil {
		t.cancel(nil)
	}
	r.schedule()
}
