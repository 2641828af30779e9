package solver

import (
	"time"

	"slidewise/model/yield"
)

// runawayExpansions stops a search that holds only its path and follows KeepAll, unless it has a
// Timeout or MaxExpanded of its own. It could run for days, and would never fill the memory.
const runawayExpansions = 50_000_000

const (
	// pollEvery is how many expansions pass between two looks at the limits.
	pollEvery = 256
	// bytesPerWaiting is a queue's entry with its room to grow. It is an allowance
	// and not a measurement, so that a search always stops at the same node.
	bytesPerWaiting = 8
	// bytesPerCopy is the like allowance for what searchWithCopies notes of each node.
	bytesPerCopy = 20
	// bytesPerCost is the allowance for a node's g, where that is not its depth.
	bytesPerCost = 8
)

// mayExpand reports whether the search may go on. If not, the result says why.
func (s *search) mayExpand() bool {
	return s.counts.Expanded%pollEvery != 0 || s.poll()
}

// poll publishes the progress, and reports whether the search is within all its limits.
func (s *search) poll() bool {
	s.publish()
	yield.Now()
	switch {
	case s.ctx.Err() != nil || s.fault != nil:
		s.result.Cause = Cancelled
	case s.options.Timeout > 0 && time.Since(s.began) > s.options.Timeout:
		s.result.Cause = TimeLimit
	case s.options.MaxExpanded > 0 && s.counts.Expanded >= s.options.MaxExpanded:
		s.result.Cause = NodeLimit
	case s.nodes != nil && !s.makeRoom():
		s.result.Cause = MemoryLimit
	default:
		return true
	}
	s.result.Status = Stopped
	return false
}

func (s *search) publish() {
	if s.options.Progress != nil {
		s.options.Progress.publish(s.counts, s.lowerBound())
	}
}

// makeRoom reserves what the search may need before its next poll, if the limit allows.
func (s *search) makeRoom() bool {
	const children = 4 * pollEvery
	perWaiting := int64(bytesPerWaiting)
	if s.traits.Frontier == PriorityFrontier && s.needsHeap() {
		perWaiting *= 4 // a heap's entry holds its priority too
	}
	bytes, hasIDs := s.nodes.Bytes(children)
	bytes += perWaiting * s.counts.PeakFrontier
	if s.options.Duplicates.needsOwnLoop() {
		bytes += bytesPerCopy * int64(s.nodes.Len())
	}
	bytes += bytesPerCost * int64(len(s.costs))
	if !hasIDs || bytes > s.options.MaxMemory {
		return false
	}
	s.nodes.Reserve(children)
	s.options.Progress.publishBytes(bytes)
	return true
}

// RanAway reports whether a search met a limit under a rule for duplicates, not its
// default, that lets it expand the same boards over and over.
func (o Options) RanAway(result Result) bool {
	return (result.Cause == MemoryLimit || result.Cause == TimeLimit || result.Cause == NodeLimit) &&
		o.Duplicates.mayRunAway() && string(o.Duplicates) != o.Algorithm.Default(DuplicatesRule)
}
