package marking

import (
	"context"

	"slidewise/model"
)

// graphBoards is enough for every board of up to nine cells.
const graphBoards = 200_000

// graph is the boards nearest a goal, with the moves between them. The goal is board 0, and distances never fall.
type graph struct {
	boards []model.Board
	nodes  []node
}

// node is what is known of one board. Every move leads one nearer the goal, or one farther.
type node struct {
	nearer, farther []int32
	distance        int
	// The move from nearer[0] to this board slid a tile from the cell that is now blank to the cell that was.
	tile, blank, blankBefore uint8
}

// newGraph goes no farther than maxLength moves, unless that is 0.
func newGraph(ctx context.Context, goal model.Board, maxLength int) *graph {
	walk := model.NewWalk(goal)
	for distance := range walk.Layers() {
		if distance > 0 && (len(walk.Boards) > graphBoards || distance == maxLength || ctx.Err() != nil) {
			break
		}
	}
	g := &graph{boards: walk.Boards, nodes: make([]node, len(walk.Boards))}
	g.nodes[0].blank = uint8(goal.Cell(model.Blank))
	for i, next := range walk.Next {
		from := &g.nodes[i]
		for _, j := range next {
			if int(j) < i { // nearer, or off the grid
				continue
			}
			to, board := &g.nodes[j], g.boards[j]
			if to.nearer == nil {
				to.distance, to.blankBefore = from.distance+1, from.blank
				to.tile, to.blank = uint8(board.Tile(int(from.blank))), uint8(board.Cell(model.Blank))
			}
			from.farther, to.nearer = append(from.farther, j), append(to.nearer, int32(i))
		}
	}
	return g
}

// decoys gives, for each board, how many solutions are two moves too long for each one that is shortest.
// Where that is high, a search that is careless in any way is likely to meet a long one first.
func (g *graph) decoys() []float64 {
	shortest, longer := make([]float64, len(g.nodes)), make([]float64, len(g.nodes))
	shortest[0] = 1
	for i, n := range g.nodes {
		for _, j := range n.nearer {
			shortest[i] += shortest[j]
		}
	}
	// A longer solution steps away once, and does not undo the move before or after that step.
	away := make([]float64, len(g.nodes))
	for i, n := range g.nodes {
		for _, j := range n.farther {
			away[i] += shortest[j] - shortest[i]
		}
		longer[i] = away[i]
		for _, j := range n.nearer {
			longer[i] += longer[j] - (shortest[i] - shortest[j])
		}
	}
	for i := range longer {
		longer[i] /= shortest[i]
	}
	return longer
}
