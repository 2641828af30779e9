package queue

import "slidewise/solver/internal/store"

// heap serves priorities too large or too sparse for a bucket each. It compares inline,
// where javaHeap calls a function, since every weighted search goes through it.
type heap struct {
	entries     []entry
	oldestFirst bool
}

type entry struct {
	priority int
	tie      int32
	age      store.ID // negated if the newest goes first
}

func (e entry) before(other entry) bool {
	if e.priority != other.priority {
		return e.priority < other.priority
	}
	return e.tie < other.tie || e.tie == other.tie && e.age < other.age
}

// NewHeap returns an empty queue for any priorities.
func NewHeap(oldestFirst bool) Queue { return &heap{oldestFirst: oldestFirst} }

func (q *heap) Release() {}

func (q *heap) Push(id store.ID, priority, tie int) {
	if !q.oldestFirst {
		id = -id
	}
	e, at := entry{priority, int32(tie), id}, len(q.entries)
	q.entries = append(q.entries, e)
	for ; at > 0 && e.before(q.entries[(at-1)/2]); at = (at - 1) / 2 {
		q.entries[at] = q.entries[(at-1)/2]
	}
	q.entries[at] = e
}

func (q *heap) Pop() store.ID {
	count := len(q.entries) - 1
	best, last, at := q.entries[0].age, q.entries[count], 0
	for child := 1; child < count; at, child = child, 2*child+1 {
		if child+1 < count && q.entries[child+1].before(q.entries[child]) {
			child++
		}
		if last.before(q.entries[child]) {
			break
		}
		q.entries[at] = q.entries[child]
	}
	q.entries[at] = last
	q.entries = q.entries[:count]
	return max(best, -best)
}
