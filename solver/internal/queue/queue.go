// Package queue holds the frontiers of best-first searches.
package queue

import "slidewise/solver/internal/store"

// Queue hands out the lowest priority first, then the lowest tie, then the newest or the oldest node,
// unless the function that made it says otherwise.
type Queue interface {
	Push(id store.ID, priority, tie int)
	// Pop removes the best node. The queue must not be empty.
	Pop() store.ID
	// Release gives the queue up for reuse.
	Release()
}
