package notation

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"slidewise/model"
)

// gatherer turns lines into boards. Lines without slashes wait in a stack,
// because only the whole stack shows whether they are boards or rows of grids.
type gatherer struct {
	size   model.Size
	stack  []row
	boards []model.Board
}

func readBoards(text string, size model.Size) ([]model.Board, error) {
	g, number := gatherer{size: size}, 0
	for line := range strings.Lines(text) {
		number++
		if err := g.takeLine(number, line); err != nil {
			return nil, err
		}
	}
	if err := g.closeStack(); err != nil {
		return nil, err
	}
	if len(g.boards) == 0 {
		return nil, errors.New("no board found: write one as 2 3 4 1 5 x 7 6 8")
	}
	return g.boards, nil
}

func (g *gatherer) takeLine(number int, line string) error {
	rows, err := splitLine(number, line)
	switch {
	case err != nil:
		return err
	case len(rows) == 1:
		g.stack = append(g.stack, rows[0])
		return nil
	case len(rows) > 1:
		if err := g.closeStack(); err != nil {
			return err
		}
		return g.addBoard(rows)
	case strings.TrimSpace(line) == "":
		return g.closeStack()
	}
	return nil // a comment
}

func (g *gatherer) closeStack() error {
	if len(g.stack) == 0 {
		return nil
	}
	for rows := range slices.Chunk(g.stack, boardHeight(g.stack)) {
		if err := g.addBoard(rows); err != nil {
			return err
		}
	}
	g.stack = g.stack[:0]
	return nil
}

// boardHeight tells how many of a stack's rows make one board. Every board has
// tiles 1, 2 and 3 once, and the middle of their three counts survives a typing
// slip, so that the slip is reported at its own board.
func boardHeight(stack []row) int {
	var counts [3]int
	largest := 0
	for _, r := range stack {
		for _, tile := range r.tiles {
			largest = max(largest, tile)
			if tile >= 1 && tile <= len(counts) {
				counts[tile-1]++
			}
		}
	}
	slices.Sort(counts[:])
	boards := max(counts[1], 1)
	switch {
	case boards == 1:
		return len(stack)
	case 2*boards > len(stack):
		return 1
	case len(stack)%boards == 0 && len(stack)/boards*len(stack[0].tiles) >= largest:
		return len(stack) / boards
	}
	return largest/len(stack[0].tiles) + 1 // a grid is cut short, or a tile is too large
}

func (g *gatherer) addBoard(rows []row) error {
	tiles := rows[0].tiles
	size := model.Size{Rows: len(rows), Cols: len(tiles)}
	for i, r := range rows[1:] {
		if len(r.tiles) != size.Cols {
			return &Error{r.line, fmt.Errorf("row %d has %d cells, but row 1 has %d", i+2, len(r.tiles), size.Cols)}
		}
		tiles = append(tiles, r.tiles...)
	}
	board, err := g.shape(size, tiles)
	if err != nil {
		return &Error{rows[0].line, err}
	}
	g.boards = append(g.boards, board)
	return nil
}

// shape makes a board of tiles that were written in the given rows and columns.
func (g *gatherer) shape(written model.Size, tiles []int) (model.Board, error) {
	sized := g.size != model.Size{}
	side := int(math.Sqrt(float64(len(tiles))))
	switch {
	case written.Rows > 1:
		board, err := model.NewBoard(written, tiles)
		if err == nil && sized && written != g.size {
			err = fmt.Errorf("this board is %v, not %v", written, g.size)
		}
		return board, err
	case sized:
		return model.NewBoard(g.size, tiles)
	case len(tiles) < model.MinSide*model.MinSide:
		return model.Board{}, errors.New("too few tiles: write a board as 2 3 4 1 5 x 7 6 8, with spaces between them")
	case side*side == len(tiles):
		return model.NewBoard(model.Size{Rows: side, Cols: side}, tiles)
	}
	_, err := model.NewBoard(written, tiles)
	if errors.Is(err, model.ErrSize) {
		err = fmt.Errorf("%w: %d cells make no square, so put / between the rows", ErrShape, len(tiles))
	}
	return model.Board{}, err
}
