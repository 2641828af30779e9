package heuristic

import "slidewise/model"

// conflicts is Manhattan distance, plus a cost for tiles that are in their home line but in the wrong order.
type conflicts struct {
	manhattan *perTile
	lines     []line
	lineOf    [][2]uint8 // by cell, its row and its column in lines
	home      []uint8    // by tile
	pairwise  bool
}

// line is a row or a column.
type line struct {
	axis                 int // 0 for a row
	first, stride, count int
}

// LinearConflict adds 2 for each tile that must leave its row or column to let others pass.
func LinearConflict(goal model.Board) Heuristic { return newConflicts(goal, false) }

// PairwiseConflict adds 2 for each reversed pair.
// One tile stepping aside can free several pairs, so it may overestimate.
func PairwiseConflict(goal model.Board) Heuristic { return newConflicts(goal, true) }

func newConflicts(goal model.Board, pairwise bool) *conflicts {
	size := goal.Size()
	c := &conflicts{manhattan: newManhattan(goal, 1), pairwise: pairwise}
	for row := range size.Rows {
		c.lines = append(c.lines, line{0, row * size.Cols, 1, size.Cols})
	}
	for col := range size.Cols {
		c.lines = append(c.lines, line{1, col, size.Cols, size.Rows})
	}
	for i := range size.Cells() {
		c.lineOf = append(c.lineOf, [2]uint8{uint8(i / size.Cols), uint8(size.Rows + i%size.Cols)})
		c.home = append(c.home, uint8(goal.Cell(i)))
	}
	return c
}

// homesInLine lists the homes of the tiles that stand in their home line, in the order
// in which they stand. One cell is taken to hold another tile; -1 is no cell.
func (c *conflicts) homesInLine(homes []uint8, index uint8, tiles []uint8, cell int, instead uint8) []uint8 {
	l := &c.lines[index]
	for i, at := 0, l.first; i < l.count; i, at = i+1, at+l.stride {
		tile := tiles[at]
		if at == cell {
			tile = instead
		}
		if home := c.home[tile]; tile != model.Blank && c.lineOf[home][l.axis] == index {
			homes = append(homes, home)
		}
	}
	return homes
}

// increasingRuns gives, for each home, the length of the longest run in the right order that ends on it.
func increasingRuns(homes []uint8) (runs [model.MaxSide]int, longest, reversedPairs int) {
	for i, home := range homes {
		for j, earlier := range homes[:i] {
			if earlier < home {
				runs[i] = max(runs[i], runs[j])
			} else {
				reversedPairs++
			}
		}
		runs[i]++
		longest = max(longest, runs[i])
	}
	return runs, longest, reversedPairs
}

// lineCost is what the conflicts in one line add. It takes cell and instead as homesInLine does.
func (c *conflicts) lineCost(index uint8, tiles []uint8, cell int, instead uint8) int {
	var buffer [model.MaxSide]uint8
	homes := c.homesInLine(buffer[:0], index, tiles, cell, instead)
	_, longest, reversedPairs := increasingRuns(homes)
	if c.pairwise {
		return 2 * reversedPairs
	}
	return 2 * (len(homes) - longest)
}

func (c *conflicts) Of(tiles []uint8) Value {
	v := c.manhattan.Of(tiles)
	for index := range c.lines {
		v = v.plus(c.lineCost(uint8(index), tiles, -1, 0))
	}
	return v
}

// After looks at one line at most: the tile's home line, if it enters or leaves that.
func (c *conflicts) After(before Value, tiles []uint8, from, blank uint8) Value {
	v, tile, axis := c.manhattan.After(before, tiles, from, blank), tiles[from], 0
	if c.lineOf[from][0] == c.lineOf[blank][0] {
		axis = 1
	}
	switch index := c.lineOf[c.home[tile]][axis]; index {
	case c.lineOf[from][axis]:
		return v.plus(c.lineCost(index, tiles, int(from), model.Blank) - c.lineCost(index, tiles, -1, 0))
	case c.lineOf[blank][axis]:
		return v.plus(c.lineCost(index, tiles, int(blank), tile) - c.lineCost(index, tiles, -1, 0))
	}
	return v
}

func (c *conflicts) Explain(tiles []uint8) Working {
	working := c.manhattan.Explain(tiles)
	cellOf := map[uint8]int{} // by home
	for cell, tile := range tiles {
		cellOf[c.home[tile]] = cell
	}
	for index := range c.lines {
		homes := c.homesInLine(nil, uint8(index), tiles, -1, 0)
		runs, stay, _ := increasingRuns(homes)
		for i := len(homes) - 1; i >= 0; i-- {
			cell := cellOf[homes[i]]
			if runs[i] == stay {
				stay--
			} else if !c.pairwise {
				working.Shares[cell] += 2
			}
			for _, earlier := range homes[:i] {
				if earlier > homes[i] {
					working.Conflicts = append(working.Conflicts, [2]int{int(tiles[cellOf[earlier]]), int(tiles[cell])})
					if c.pairwise {
						working.Shares[cell] += 2
					}
				}
			}
		}
	}
	return working
}
