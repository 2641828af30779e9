package solver

import (
	"math"

	"slidewise/solver/internal/store"
)

// recursiveBestFirst is RBFS. It holds only its path, and the children of each node on it.
func recursiveBestFirst(s *search) {
	w, root := newPathSearch(s)
	w.searchBelow(&root, math.MaxInt, 1)
}

// searchBelow follows the best child until its value passes the limit, which is the best value that waits
// elsewhere. It then backs that value up into the node, and forgets the children. It reports whether
// the search has ended. The nodes held so far are counted in held.
func (w *pathSearch) searchBelow(node *pathNode, limit int, held int64) bool {
	w.bound = float64(node.value) / float64(w.priority.unit) // nothing waiting has a lower value
	if w.foundGoalAt(node) || !w.mayExpand() {
		return true
	}
	var room [4]pathNode
	children := w.expandInto(node, room[:0])
	for i := range children {
		children[i].value = max(children[i].value, node.value)
		w.tell(Kept, &children[i], int32(store.None))
	}
	held += int64(len(children))
	w.counts.Stored = max(w.counts.Stored, held)
	w.counts.PeakFrontier = max(w.counts.PeakFrontier, held-int64(node.depth+1))

	best := firstLowest(children)
	for ; best.value <= limit; best = firstLowest(children) {
		w.enter(node, best)
		if w.searchBelow(best, min(limit, lowestBeside(best, children)), held) {
			return true
		}
		w.leave(node, best)
	}
	expanded := node.id
	node.id, node.value = w.newID(), best.value
	w.tell(BackedUp, node, expanded)
	return false
}

// lowestBeside returns the lowest value among a child's siblings.
func lowestBeside(child *pathNode, children []pathNode) int {
	lowest := math.MaxInt
	for i := range children {
		if &children[i] != child {
			lowest = min(lowest, children[i].value)
		}
	}
	return lowest
}
