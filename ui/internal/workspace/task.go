package workspace

import "context"

// Task is work beside the main search, and its latest answer. The zero Task has not been asked for.
type Task[T any] struct {
	Value T
	Err   error
	Done  bool

	cancel *context.CancelFunc // identifies the run in progress
}

// Running reports whether the work is in progress.
func (t *Task[T]) Running() bool { return t.cancel != nil }

// Stop ends the work, and keeps whatever it has reported so far.
func (t *Task[T]) Stop() {
	if t.cancel != nil {
		(*t.cancel)()
		t.cancel = nil
	}
}

// Clear ends the work, and forgets its answer.
func (t *Task[T]) Clear() {
	t.Stop()
	*t = Task[T]{}
}

// Start runs work on a goroutine of its own, in place of any in progress. The work may
// report values on the way, which it must not change afterwards. Then, unless nil, follows success.
func (t *Task[T]) Start(w *Workspace, work func(ctx context.Context, report func(T)) (T, error), then func(T)) {
	t.Clear()
	ctx, cancel := context.WithCancel(w.lifetime)
	t.cancel = &cancel
	w.tasks++
	ifCurrent := func(apply func()) {
		if t.cancel == &cancel {
			apply()
		}
		w.OnChange()
	}
	go func() {
		defer cancel()
		value, err := work(ctx, func(value T) { w.post(func() { ifCurrent(func() { t.Value = value }) }) })
		w.post(func() {
			w.tasks--
			ifCurrent(func() {
				*t = Task[T]{Value: value, Err: err, Done: true}
				if err == nil && then != nil {
					then(value)
				}
			})
		})
	}()
}

// Idle reports whether no search is in progress, and every task has handed back.
func (w *Workspace) Idle() bool { return w.job == nil && w.tasks == 0 }
