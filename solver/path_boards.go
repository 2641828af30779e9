package solver

import (
	"bytes"

	"slidewise/solver/internal/heuristic"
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
	g, cells, t := len(d.moves), len(d.tiles), d.pathBoards
	for depth := g - shortestCycle; depth >= 0; depth -= 2 { // a board comes back only after an even number of moves
		board := t.tiles[depth*cells:][:cells]
		if board[node.blank] == d.tiles[node.blank] && bytes.Equal(board, d.tiles) {
			d.tellDropped(node.Value, parent, t.ids[depth])
			return true
		}
	}
	t.ids, t.tiles = append(t.ids[:g], d.made), append(t.tiles[:g*cells], d.tiles...)
	return false
}

func (d *deepener) tellDropped(h heuristic.Value, parent, twin int32) {
	if d.options.Observer != nil {
		g := int32(len(d.moves))
		d.options.Observer(Event{
			Kind: Dropped, Move: d.moves[g-1], Node: int32(store.None), Parent: parent, Other: twin,
			G: g, H: d.priority.estimate(h), Priority: d.priority.inMoves(g, h),
		})
	}
}
