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

func newGraph(ctx context.Context, goal model.Board) *graph {
	g := &graph{boards: []model.Board{goal}, nodes: []node{{blank: uint8(goal.Cell(model.Blank))}}}
	index := map[model.Board]int32{goal: 0}
	for i := 0; i < len(g.boards); i++ {
		startsLayer := i > 0 && g.nodes[i].distance > g.nodes[i-1].distance
		if startsLayer && (len(g.boards) > graphBoards || ctx.Err() != nil) {
			break
		}
		for move := model.Up; move <= model.Right; move++ {
			child, legal := g.boards[i].Move(move)
			j, seen := index[child]
			if !legal || seen && int(j) < i {
				continue
			}
			if !seen {
				j = int32(len(g.boards))
				index[child] = j
				before := g.nodes[i].blank
				g.boards = append(g.boards, child)
				g.nodes = append(g.nodes, node{
					distance: g.nodes[i].distance + 1, tile: uint8(child.Tile(int(before))), blank: uint8(child.Cell(model.Blank)), blankBefore: before,
				})
			}
			g.nodes[i].farther, g.nodes[j].nearer = append(g.nodes[i].farther, j), append(g.nodes[j].nearer, int32(i))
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
