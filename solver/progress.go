package solver

import "sync"

// Progress lets other goroutines watch a search. The zero value is ready to use.
type Progress struct {
	mu     sync.Mutex
	counts Counts
	bound  int
	bytes  int64
}

// Counts returns the counts of a moment ago.
func (p *Progress) Counts() Counts {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.counts
}

// LowerBound returns the Result.LowerBound of a moment ago. For IDA* it is the bound of the round in progress.
func (p *Progress) LowerBound() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.bound
}

// Bytes returns the memory that the search counted against Options.MaxMemory a moment ago.
// It is 0 for a search that stores no boards, and once the search has ended.
func (p *Progress) Bytes() int64 {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.bytes
}

// publishBytes does nothing on a nil Progress.
func (p *Progress) publishBytes(bytes int64) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.bytes = bytes
}

func (p *Progress) publish(counts Counts, bound int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.counts, p.bound = counts, bound
}
