package export

import "context"

type progressKey struct{}

// WithProgress returns a context in which a slow item tells what share of its file is made.
func WithProgress(ctx context.Context, hear func(done float64)) context.Context {
	return context.WithValue(ctx, progressKey{}, hear)
}

// Report is for an item's Write to call as it goes. It passes on only a few reports, since each redraws a window.
func Report(ctx context.Context, done, total int) {
	if hear, ok := ctx.Value(progressKey{}).(func(float64)); ok && done%(total/20+1) == 0 {
		hear(float64(done) / float64(total))
	}
}
