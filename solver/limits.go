package solver

import "time"

const (
	// pollEvery is how many expansions pass between two looks at the limits.
	pollEvery = 256
	// bytesPerWaiting is a queue's entry with its room to grow. It is an allowance
	// and not a measurement, so that a search always stops at the same node.
	bytesPerWaiting = 8
)

// mayExpand reports whether the search may go on. If not, the result says why.
func (s *search) mayExpand() bool {
	return s.counts.Expanded%pollEvery != 0 || s.poll()
}

func (s *search) poll() bool {
	if s.options.Progress != nil {
		s.options.Progress.publish(s.counts)
	}
	const children = 4 * pollEvery
	bytes, numbered := s.nodes.Bytes(children)
	switch {
	case s.ctx.Err() != nil:
		s.result.Cause = Cancelled
	case s.options.Timeout > 0 && time.Since(s.began) > s.options.Timeout:
		s.result.Cause = TimeLimit
	case !numbered || bytes+bytesPerWaiting*s.counts.PeakFrontier > s.options.MaxMemory:
		s.result.Cause = MemoryLimit
	default:
		s.nodes.Reserve(children)
		return true
	}
	s.result.Status = Stopped
	return false
}
