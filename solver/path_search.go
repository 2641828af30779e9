package solver

import (
	"bytes"
	"slices"

	"slidewise/model"
	"slidewise/solver/internal/heuristic"
	"slidewise/solver/internal/store"
)

// pathSearch serves a search that looks at all of a board's children before it moves to one.
// It holds one board, and moves it in place.
type pathSearch struct {
	*search
	tiles []uint8
	moves []model.Move
	made  int32 // nodes so far, to number them for the observer
}

// pathNode is a node on a pathSearch's path, or a child of one.
type pathNode struct {
	id, parent int32
	depth, g   int32
	blank      uint8
	move       model.Move
	h          heuristic.Value
	value      int // its priority, in the search's units
}

func newPathSearch(s *search) (*pathSearch, pathNode) {
	w := &pathSearch{search: s, tiles: tilesOf(s.puzzle.Start)}
	root := pathNode{
		id: w.newID(), parent: int32(store.None),
		blank: uint8(s.puzzle.Start.Cell(model.Blank)), move: store.NoMove, h: s.estimate.Of(w.tiles),
	}
	root.value = s.priority.inUnits(0, root.h)
	s.reachDepth(0)
	w.tell(RootAdded, &root, int32(store.None))
	return w, root
}

func (w *pathSearch) newID() int32 {
	w.made++
	return w.made - 1
}

// expandInto expands the node whose board the search holds, and appends its children to room.
func (w *pathSearch) expandInto(node *pathNode, room []pathNode) []pathNode {
	w.counts.Expanded++
	w.countDepth(FromStart, int(node.depth))
	w.tell(Expanded, node, int32(store.None))
	for _, step := range w.steps.from(node.blank, node.move) {
		w.counts.Generated++
		g := node.g + int32(w.puzzle.Cost.Of(int(w.tiles[step.To])))
		h := w.estimate.After(node.h, w.tiles, step.To, node.blank)
		room = append(room, pathNode{
			id: w.newID(), parent: node.id, depth: node.depth + 1, g: g,
			blank: step.To, move: step.Move, h: h, value: w.priority.inUnits(g, h),
		})
	}
	return room
}

// firstLowest returns the first of the children with the lowest value.
func firstLowest(children []pathNode) *pathNode {
	best := &children[0]
	for i := range children {
		if children[i].value < best.value {
			best = &children[i]
		}
	}
	return best
}

func (w *pathSearch) enter(node, child *pathNode) {
	w.tiles[node.blank], w.tiles[child.blank] = w.tiles[child.blank], model.Blank
	w.moves = append(w.moves, child.move)
}

func (w *pathSearch) leave(node, child *pathNode) {
	w.tiles[child.blank], w.tiles[node.blank] = w.tiles[node.blank], model.Blank
	w.moves = w.moves[:node.depth]
}

// foundGoalAt tests the node whose board the search holds, and ends the search there if it is the goal.
func (w *pathSearch) foundGoalAt(node *pathNode) bool {
	if !bytes.Equal(w.tiles, w.goal) {
		return false
	}
	w.tell(Reached, node, int32(store.None))
	w.solved(slices.Clone(w.moves))
	return true
}

func (w *pathSearch) tell(kind EventKind, node *pathNode, other int32) {
	if w.options.Observer == nil {
		return
	}
	event := Event{
		Kind: kind, Node: node.id, Parent: node.parent, Other: other, Depth: node.depth, G: node.g,
		H: w.priority.estimate(node.h), Priority: float64(node.value) / float64(w.priority.unit),
	}
	if node.depth > 0 { // a root holds store.NoMove, which is not a model.Move
		event.Move = node.move
	}
	w.options.Observer(event)
}
