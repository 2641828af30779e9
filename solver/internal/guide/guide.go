// Package guide judges how far a board is from its goal, for a beam to steer by. The judgement is a sum of learned
// weights: a few for each tile, and one for each linear conflict, each pair of neighbours and each window of 2×2 cells.
// It sees only where tiles are from their homes, so the same weights serve every size and goal. It may overestimate.
package guide

import "slidewise/model"

// Guide judges the boards of one goal. It numbers cells within a border, so that each has eight neighbours.
type Guide struct {
	tables    *Tables
	goal      model.Board
	blankHome uint8
	plane     int         // how many cells there are, with the border
	step      [axes]uint8 // from a cell to the next
	length    [axes]int   // of a line

	line    [axes][256]uint8                     // by cell, its row and its column, from 1
	place   [256]int16                           // by cell; two of these differ as the cells' offsets do
	inward  [256]int16                           // by cell, the index of its offset from the rim
	homeBit [axes][model.MaxSide + 1][256]uint16 // by line and home, a bit for the home's place in the line, or 0
	cost    [][256]int32                         // by home and cell, the sum of a tile's own weights
}

// Board is three planes of bytes: the codes by cell, the codes by home, and the home of each cell's tile.
// The blank has home 0, as the border does. A board needs Slack bytes of capacity beyond its length.
type Board []uint8

// Slack lets a plane be read as an array of 256 bytes, which spares the checks of its bounds.
const Slack = 256

// New returns the guide to a goal.
func New(tables *Tables, goal model.Board) *Guide {
	size := goal.Size()
	width := size.Cols + 1 // one column is the border of both sides
	g := &Guide{
		tables: tables, goal: goal, plane: BoardBytes(size) / 3,
		step: [axes]uint8{1, uint8(width)}, length: [axes]int{size.Cols, size.Rows},
	}
	g.blankHome = g.Cell(goal.Cell(model.Blank))
	cells := make([]uint8, size.Cells())
	for i := range cells {
		cell, row, col := g.Cell(i), i/size.Cols, i%size.Cols
		cells[i], g.line[across][cell], g.line[down][cell] = cell, uint8(row+1), uint8(col+1)
		g.homeBit[across][row+1][cell], g.homeBit[down][col+1][cell] = 1<<col, 1<<row
		g.place[cell] = int16(row*span + col)
		g.inward[cell] = int16(offset{inward(row, size.Rows), inward(col, size.Cols)}.index())
	}
	g.cost = make([][256]int32, g.plane)
	for _, home := range cells {
		for _, cell := range cells {
			for _, term := range g.tileTerms(tables.sharing, cell, home) {
				g.cost[home][cell] += int32(tables.weights[term])
			}
		}
	}
	return g
}

// inward is how far, and which way, a place in a line is from being clear of the rim.
func inward(at, length int) int { return max(rimDepth-at, 0) - max(rimDepth-(length-1-at), 0) }

// BoardBytes returns the length of a Board.
func BoardBytes(size model.Size) int { return 3 * ((size.Rows+2)*(size.Cols+1) + 1) }

// Cell returns the guide's number for one of the model's cells.
func (g *Guide) Cell(cell int) uint8 {
	cols := g.goal.Size().Cols
	return uint8((cell/cols+1)*(cols+1) + cell%cols + 1)
}

func (g *Guide) planes(b Board) (cellCodes, homeCodes, homes *[256]uint8) {
	return (*[256]uint8)(b[:256]), (*[256]uint8)(b[g.plane : g.plane+256]), (*[256]uint8)(b[2*g.plane : 2*g.plane+256])
}

func (g *Guide) offset(cell, home uint8) int { return int(g.place[home]-g.place[cell]) + offsets/2 }

// Board returns a board in the guide's form.
func (g *Guide) Board(board model.Board) Board {
	b := make(Board, 3*g.plane, 3*g.plane+Slack)
	cellCodes, homeCodes, homes := g.planes(b)
	for i, tile := range board.Tiles() {
		cell, home, code := g.Cell(i), g.Cell(g.goal.Cell(tile)), blank
		if tile != model.Blank {
			homes[cell], code = home, fineCode[g.offset(cell, home)]
		}
		cellCodes[cell], homeCodes[home] = code, code
	}
	return b
}

// Home returns the home of the tile in a cell.
func (g *Guide) Home(b Board, cell uint8) uint8 { return b[2*g.plane+int(cell)] }

// Slide moves the tile in one cell to the blank's.
func (g *Guide) Slide(b Board, from, to uint8) {
	cellCodes, homeCodes, homes := g.planes(b)
	home := homes[from]
	code := fineCode[g.offset(to, home)]
	cellCodes[from], cellCodes[to], homeCodes[home] = blank, code, code
	homes[from], homes[to] = 0, home
}
