package solver

import (
	"cmp"
	"fmt"

	"slidewise/solver/internal/store"
)

// The values of Options.DepthLimit.
const (
	DefaultDepthLimit = 10
	MaxDepthLimit     = 1000
	// ZeroDepth asks for a limit of 0, which only tests the start. A plain 0 means the default.
	ZeroDepth = -1
)

// Depth returns the depth limit in moves.
func (o Options) Depth() int { return max(0, cmp.Or(o.DepthLimit, DefaultDepthLimit)) }

func checkDepthLimit(limit int, algorithm Algorithm) error {
	switch {
	case limit != 0 && !algorithm.TakesDepthLimit():
		return notFor(algorithm, "takes no depth limit", Algorithm.TakesDepthLimit)
	case limit < ZeroDepth || limit > MaxDepthLimit:
		return fmt.Errorf("the depth limit %d is not from 0 to %d", limit, MaxDepthLimit)
	}
	return nil
}

// depthLimited is one round of iterative deepening.
func depthLimited(s *search) {
	d, root := newDeepener(s)
	s.round(float64(s.options.Depth()), func() { d.visit(root, int32(store.None)) })
	if s.result.Status == "" {
		s.result.Status, s.result.Cause = Stopped, DepthLimit
	}
}
