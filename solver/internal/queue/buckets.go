// Package queue holds the frontiers of best-first searches.
package queue

import (
	"sync"

	"slidewise/solver/internal/store"
)

// Buckets hands out the lowest f first, then the lowest h, then the newest
// node. Both are small whole numbers, so each pair has its own stack, and Push
// and Pop take constant time.
type Buckets struct {
	levels []level // by f
	lowest int     // no lower f has a node
	bytes  int64
}

type level struct {
	stacks [][]store.ID // by h
	lowest int          // no lower h has a node
	count  int
}

// Only small queues are reused, so that what they hold over counts for nothing against a limit.
const maxPooledBytes = 1 << 18

var pool = sync.Pool{New: func() any { return new(Buckets) }}

// NewBuckets returns an empty queue.
func NewBuckets() *Buckets { return pool.Get().(*Buckets) }

// Release gives the queue up for reuse.
func (q *Buckets) Release() {
	if q.bytes > maxPooledBytes {
		return
	}
	for f := range q.levels {
		l := &q.levels[f]
		for h := range l.stacks {
			l.stacks[h] = l.stacks[h][:0]
		}
		l.count = 0
	}
	pool.Put(q)
}

// Push adds a node.
func (q *Buckets) Push(id store.ID, f, h int) {
	for f >= len(q.levels) {
		q.levels = append(q.levels, level{})
	}
	l := &q.levels[f]
	for h >= len(l.stacks) {
		l.stacks = append(l.stacks, nil)
		q.bytes += 24
	}
	before := cap(l.stacks[h])
	l.stacks[h] = append(l.stacks[h], id)
	q.bytes += 4 * int64(cap(l.stacks[h])-before)
	l.count++
	l.lowest, q.lowest = min(l.lowest, h), min(q.lowest, f)
}

// Pop removes the best node. The queue must not be empty.
func (q *Buckets) Pop() store.ID {
	for q.levels[q.lowest].count == 0 {
		q.lowest++
	}
	l := &q.levels[q.lowest]
	for len(l.stacks[l.lowest]) == 0 {
		l.lowest++
	}
	stack := l.stacks[l.lowest]
	l.stacks[l.lowest] = stack[:len(stack)-1]
	l.count--
	return stack[len(stack)-1]
}
