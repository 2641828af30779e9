package solver

import (
	"slidewise/solver/internal/queue"
	"slidewise/solver/internal/store"
)

// prefetchingQueue asks for the memory that the next expansions will need. It changes no result.
// A long search outgrows the processor's cache, and would spend half its time waiting for the hash table.
type prefetchingQueue struct {
	*queue.Buckets // newest first
	nodes          *store.Store
	steps          stepTable
}

// Pop works two nodes ahead, because it must have a node to find the slots of its children.
func (q *prefetchingQueue) Pop() store.ID {
	id := q.Buckets.Pop()
	if behind := q.Behind(); len(behind) > 2 {
		q.nodes.PrefetchNode(behind[len(behind)-2])
		next := q.nodes.Node(behind[len(behind)-1])
		q.nodes.PrefetchChildren(next, q.steps.from(next.Blank, next.Move))
	}
	return id
}
