package cache

import (
	"context"
	"sync/atomic"

	"slidewise/solver/internal/pdb"
)

var (
	// unaskedTurn lets one build run at a time, since the memory limit has room for only one.
	unaskedTurn = make(chan struct{}, 1)
	unaskedDone atomic.Pointer[float64] // nil between builds
)

// BuildUnasked makes sure of tables in memory, for a search that has found that it needs them. It writes no file.
func BuildUnasked(ctx context.Context, key pdb.Key) (*pdb.Set, error) {
	e := entryFor(key)
	return e.loadOr(ctx, key, func(error) (*pdb.Set, error) {
		select {
		case unaskedTurn <- struct{}{}:
			defer func() { <-unaskedTurn }()
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		defer unaskedDone.Store(nil)
		set, err := build(ctx, key, func(done float64) { unaskedDone.Store(&done) })
		e.unasked.Store(err == nil)
		return set, err
	})
}

// UnaskedProgress reports whether BuildUnasked is building, and the share that is done.
func UnaskedProgress() (done float64, building bool) {
	if share := unaskedDone.Load(); share != nil {
		return *share, true
	}
	return 0, false
}
