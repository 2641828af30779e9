package solver

import (
	"iter"

	"slidewise/model"
	"slidewise/solver/internal/store"
)

// walkFrom is model.Walk on packed nodes. It fills an empty store with every board that can reach a goal, nearest
// first. It yields each node while that is open, with its children, of which the new ones are not yet kept.
func walkFrom(goal model.Board, nodes *store.Store) iter.Seq2[store.ID, []*store.Child] {
	return func(yield func(store.ID, []*store.Child) bool) {
		steps := newStepTable(goal.Size(), Rules{Order: "udlr"})
		for id := nodes.AddRoot(goal, uint8(FromGoal)); id < nodes.Len(); id++ {
			nodes.Reserve(4)
			node := nodes.Open(id)
			children := nodes.Children(steps.from(node.Blank, node.Move))
			if !yield(id, children) {
				return
			}
			for _, child := range children {
				if child.IsNew() {
					nodes.Keep(child, noEstimate)
				}
			}
		}
	}
}
