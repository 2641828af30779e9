package solver

import (
	"bytes"

	"slidewise/solver/internal/store"
)

// shortestCycle is the fewest moves that bring a board back without undoing one:
// three times round a square of four cells.
const shortestCycle = 12

// pathBoards holds the boards of a deepener's path, for the rule OnPath.
type pathBoards struct {
	ids   []int32 // by depth
	tiles []uint8 // one board after another
}

// dropsRepeat drops the node just produced if its board is on its own path. Otherwise it adds the node to the path.
func (d *deepener) dropsRepeat(node visit, parent int32) bool {
	length, cells, t := len(d.moves), len(d.tiles), d.pathBoards
	for depth := length - shortestCycle; depth >= 0; depth -= 2 { // a board comes back only after an even number of moves
		board := t.tiles[depth*cells:][:cells]
		if board[node.blank] == d.tiles[node.blank] && bytes.Equal(board, d.tiles) {
			d.tellDropped(node, parent, t.ids[depth])
			return true
		}
	}
	t.ids, t.tiles = append(t.ids[:length], d.made), append(t.tiles[:length*cells], d.tiles...)
	return false
}

func (d *deepener) tellDropped(node visit, parent, twin int32) {
	if d.options.Observer != nil {
		depth := int32(len(d.moves))
		d.options.Observer(Event{
			Kind: Dropped, Move: node.move, Node: int32(store.None), Parent: parent, Other: twin,
			Depth: depth, G: node.g,
			H: d.priority.estimate(node.Value), Priority: d.priority.of(depth, node.g, node.Value),
		})
	}
}
