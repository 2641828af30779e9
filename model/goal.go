package model

import "fmt"

// Goal names a standard arrangement that exists in every size. Any Board can serve as a goal too.
type Goal string

// The standard goals.
const (
	BlankLast  Goal = "last"   // 1 2 3/4 5 6/7 8 0
	BlankFirst Goal = "first"  // 0 1 2/3 4 5/6 7 8
	Spiral     Goal = "spiral" // 1 2 3/8 0 4/7 6 5
)

// Goals lists the standard goals, the default first.
func Goals() []Goal { return []Goal{BlankLast, BlankFirst, Spiral} }

// Board returns the goal in a size. It panics if the size fails Check or g is not one of Goals.
func (g Goal) Board(size Size) Board {
	if err := size.Check(); err != nil {
		panic(err)
	}
	tiles := make([]int, size.Cells())
	switch g {
	case BlankLast:
		for cell := range tiles {
			tiles[cell] = (cell + 1) % len(tiles)
		}
	case BlankFirst:
		for cell := range tiles {
			tiles[cell] = cell
		}
	case Spiral:
		windSpiral(size, tiles)
	default:
		panic(fmt.Sprintf("model: unknown goal %q", string(g)))
	}
	return boardOf(size, tiles)
}

// windSpiral lays the tiles clockwise from the top left; the cell left over is the blank.
func windSpiral(size Size, tiles []int) {
	headings := [...]Move{Right, Down, Left, Up}
	cell, turns := 0, 0
	for tile := 1; tile < len(tiles); tile++ {
		tiles[cell] = tile
		next, ok := size.Neighbour(cell, headings[turns%4])
		if !ok || tiles[next] != Blank {
			turns++
			next, _ = size.Neighbour(cell, headings[turns%4])
		}
		cell = next
	}
}
