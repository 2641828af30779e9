package queue

import (
	"sync"

	"slidewise/solver/internal/store"
)

// buckets has a list for each pair of priority and tie, so Push and Pop take constant time.
type buckets struct {
	levels      []level // by priority
	lowest      int     // no lower priority has a node
	bytes       int64
	oldestFirst bool
}

type level struct {
	lists  [][]store.ID // by tie
	lowest int          // no lower tie has a node
	count  int
}

// Only small queues are reused, so that what they hold over counts for nothing against a limit.
const maxPooledBytes = 1 << 18

var pool = sync.Pool{New: func() any { return new(buckets) }}

// NewBuckets returns an empty queue for small priorities.
func NewBuckets(oldestFirst bool) Queue {
	q := pool.Get().(*buckets)
	q.oldestFirst = oldestFirst
	return q
}

func (q *buckets) Release() {
	if q.bytes > maxPooledBytes {
		return
	}
	for priority := range q.levels {
		l := &q.levels[priority]
		for tie := range l.lists {
			l.lists[tie] = l.lists[tie][:0]
		}
		l.count = 0
	}
	pool.Put(q)
}

func (q *buckets) Push(id store.ID, priority, tie int) {
	for priority >= len(q.levels) {
		q.levels = append(q.levels, level{})
	}
	l := &q.levels[priority]
	for tie >= len(l.lists) {
		l.lists = append(l.lists, nil)
		q.bytes += 24
	}
	before := cap(l.lists[tie])
	l.lists[tie] = append(l.lists[tie], id)
	q.bytes += 4 * int64(cap(l.lists[tie])-before)
	l.count++
	l.lowest, q.lowest = min(l.lowest, tie), min(q.lowest, priority)
}

func (q *buckets) Pop() store.ID {
	for q.levels[q.lowest].count == 0 {
		q.lowest++
	}
	l := &q.levels[q.lowest]
	for len(l.lists[l.lowest]) == 0 {
		l.lowest++
	}
	list := l.lists[l.lowest]
	l.count--
	if q.oldestFirst {
		l.lists[l.lowest] = list[1:]
		return list[0]
	}
	l.lists[l.lowest] = list[:len(list)-1]
	return list[len(list)-1]
}
