package queue

import (
	"sync"

	"slidewise/solver/internal/store"
)

// Buckets has a list for each pair of priority and tie, so Push and Pop take constant time.
type Buckets struct {
	levels      []level // by priority
	lowest      int     // no lower priority has a node
	bytes       int64
	oldestFirst bool
}

type level struct {
	lists  []list // by tie
	lowest int    // no lower tie has a node
	count  int
}

// list is kept in runs once it is long, so that growing leaves no garbage. Only an empty list has an empty newest run.
type list struct {
	newest []store.ID
	older  [][]store.ID
}

const longRun = 1 << 13

// Only small queues are reused, so that what they hold over counts for nothing against a limit.
const maxPooledBytes = 1 << 18

var pool = sync.Pool{New: func() any { return new(Buckets) }}

// NewBuckets returns an empty queue for small priorities.
func NewBuckets(oldestFirst bool) *Buckets {
	q := pool.Get().(*Buckets)
	q.oldestFirst = oldestFirst
	return q
}

// Release gives the queue up for reuse.
func (q *Buckets) Release() {
	if q.bytes > maxPooledBytes {
		return
	}
	for priority := range q.levels {
		l := &q.levels[priority]
		for tie := range l.lists {
			l.lists[tie] = list{newest: l.lists[tie].newest[:0]}
		}
		l.count = 0
	}
	pool.Put(q)
}

// Push adds a node.
func (q *Buckets) Push(id store.ID, priority, tie int) {
	for priority >= len(q.levels) {
		q.levels = append(q.levels, level{})
	}
	l := &q.levels[priority]
	for tie >= len(l.lists) {
		l.lists = append(l.lists, list{})
		q.bytes += 48
	}
	ids := &l.lists[tie]
	if len(ids.newest) == cap(ids.newest) {
		q.bytes += 4 * int64(ids.grow())
	}
	ids.newest = append(ids.newest, id)
	l.count++
	l.lowest, q.lowest = min(l.lowest, tie), min(q.lowest, priority)
}

// grow makes room, and returns for how many.
func (l *list) grow() int {
	if len(l.newest) >= longRun {
		l.older, l.newest = append(l.older, l.newest), make([]store.ID, 0, longRun)
	} else {
		l.newest = append(make([]store.ID, 0, max(8, 2*len(l.newest))), l.newest...)
	}
	return cap(l.newest)
}

// Pop removes the best node.
func (q *Buckets) Pop() (id store.ID) {
	for q.levels[q.lowest].count == 0 {
		q.lowest++
	}
	l := &q.levels[q.lowest]
	for len(l.lists[l.lowest].newest) == 0 {
		l.lowest++
	}
	l.count--
	switch ids := &l.lists[l.lowest]; {
	case !q.oldestFirst:
		id, ids.newest = ids.newest[len(ids.newest)-1], ids.newest[:len(ids.newest)-1]
		if last := len(ids.older) - 1; last >= 0 && len(ids.newest) == 0 {
			ids.newest, ids.older[last], ids.older = ids.older[last], nil, ids.older[:last]
		}
	case len(ids.older) == 0:
		id, ids.newest = ids.newest[0], ids.newest[1:]
	default:
		id, ids.older[0] = ids.older[0][0], ids.older[0][1:]
		if len(ids.older[0]) == 0 {
			ids.older[0], ids.older = nil, ids.older[1:]
		}
	}
	return id
}

// Behind returns the newest nodes that are left in the list of the one just popped, oldest first.
func (q *Buckets) Behind() []store.ID {
	l := &q.levels[q.lowest]
	return l.lists[l.lowest].newest
}
