package trace

import (
	"slices"

	"slidewise/model"
	"slidewise/solver"
)

// cursor holds the board of one node of a side. A record holds only moves, so the cursor
// slides tiles to get to another node. It takes the shortest way through the tree: DFS goes
// 100,000 deep, but each node that it expands is near the one before.
type cursor struct {
	nodes []Node
	at    ID // None for the board of a root
	size  model.Size
	tiles []int
	blank int
	down  []model.Move // kept for its room
}

func (r *Record) newCursor(side solver.Side) *cursor {
	root := [...]model.Board{r.Puzzle.Start, r.Puzzle.Goal}[side]
	return &cursor{nodes: r.nodes, at: None, size: root.Size(), tiles: root.Tiles(), blank: root.Cell(model.Blank)}
}

// moveTo goes to a node, and returns its board.
func (c *cursor) moveTo(id ID) model.Board {
	c.down = c.down[:0]
	// Climb from both nodes until they meet. The roots of all rounds have the same board.
	for from, to := c.at, id; from != to && c.depth(from)+c.depth(to) > 0; {
		if c.depth(from) > c.depth(to) {
			c.slide(c.nodes[from].Move.Opposite())
			from = c.nodes[from].Parent
		} else {
			c.down = append(c.down, c.nodes[to].Move)
			to = c.nodes[to].Parent
		}
	}
	for _, move := range slices.Backward(c.down) {
		c.slide(move)
	}
	c.at = id
	board, err := model.NewBoard(c.size, c.tiles)
	if err != nil {
		panic(err) // moves only exchange tiles
	}
	return board
}

func (c *cursor) depth(id ID) int32 {
	if id == None {
		return 0
	}
	return c.nodes[id].Depth
}

func (c *cursor) slide(move model.Move) {
	to := c.blank + [...]int{model.Up: -c.size.Cols, model.Down: c.size.Cols, model.Left: -1, model.Right: 1}[move]
	c.tiles[c.blank], c.tiles[to], c.blank = c.tiles[to], model.Blank, to
}

// Walker returns a function like Board, which is quick when each node is near the one that it was given before.
func (r *Record) Walker() func(ID) model.Board {
	cursors := [...]*cursor{r.newCursor(solver.FromStart), r.newCursor(solver.FromGoal)}
	return func(id ID) model.Board { return cursors[r.nodes[id].Side].moveTo(id) }
}
