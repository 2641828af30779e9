package queue

import (
	"cmp"

	"slidewise/solver/internal/store"
)

// javaHeap is a binary heap that moves its entries as Java's PriorityQueue does.
// If its order leaves ties, those moves decide them.
type javaHeap struct {
	entries []entry
	before  func(a, b entry) bool
}

// pythonHeap adds entries in the same way, but takes them out as Python's heapq does.
type pythonHeap struct{ javaHeap }

func lowerPriority(a, b entry) bool { return a.priority < b.priority }

// NewJava returns an empty queue that compares only priorities, and gives what Java's PriorityQueue would.
func NewJava() Queue { return &javaHeap{before: lowerPriority} }

// NewPython returns an empty queue that compares only priorities, and gives what Python's heapq would.
func NewPython() Queue { return &pythonHeap{javaHeap{before: lowerPriority}} }

// NewByBoard returns an empty queue that puts the lower board first, and then the
// oldest node, where priority and tie are equal.
func NewByBoard(nodes *store.Store) Queue {
	return &javaHeap{before: func(a, b entry) bool {
		if a.priority != b.priority {
			return a.priority < b.priority
		}
		if a.tie != b.tie {
			return a.tie < b.tie
		}
		return cmp.Or(nodes.Compare(a.age, b.age), cmp.Compare(a.age, b.age)) < 0
	}}
}

func (q *javaHeap) Release() {}

func (q *javaHeap) Push(id store.ID, priority, tie int) {
	q.entries = append(q.entries, entry{})
	q.raise(entry{priority, int32(tie), id}, len(q.entries)-1)
}

// raise puts an entry in a gap, or above it if it goes before the entries there.
func (q *javaHeap) raise(e entry, at int) {
	for ; at > 0 && q.before(e, q.entries[(at-1)/2]); at = (at - 1) / 2 {
		q.entries[at] = q.entries[(at-1)/2]
	}
	q.entries[at] = e
}

// Pop sinks the last entry from the top until no child goes before it. Of two equal children it takes the left.
func (q *javaHeap) Pop() store.ID {
	count := len(q.entries) - 1
	best, last, at := q.entries[0].age, q.entries[count], 0
	for child := 1; child < count; at, child = child, 2*child+1 {
		if child+1 < count && q.before(q.entries[child+1], q.entries[child]) {
			child++
		}
		if !q.before(q.entries[child], last) {
			break
		}
		q.entries[at] = q.entries[child]
	}
	q.entries[at] = last
	q.entries = q.entries[:count]
	return best
}

// Pop moves the gap all the way down, and raises the last entry from there. Of two equal children it takes the right.
func (q *pythonHeap) Pop() store.ID {
	count := len(q.entries) - 1
	best, last, at := q.entries[0].age, q.entries[count], 0
	for child := 1; child < count; at, child = child, 2*child+1 {
		if child+1 < count && !q.before(q.entries[child], q.entries[child+1]) {
			child++
		}
		q.entries[at] = q.entries[child]
	}
	q.raise(last, at)
	q.entries = q.entries[:count]
	return best
}
