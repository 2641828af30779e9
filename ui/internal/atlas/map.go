// Package atlas shows a whole search at once: it gives every board a place on a map, and says
// when a search comes to each. It holds facts, which package words puts into sentences.
//
// Nothing here changes once it is made, so any goroutine may read it.
package atlas

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"slidewise/model"
)

// MostCells is the most cells whose boards can all be put on a map.
const MostCells = 9

// fewBoards is as many as 2×3 has. So few stand in tidy rows, where each has room to be drawn.
const fewBoards = 360

// ErrCosts says why a puzzle with tile costs has no map, and so no race.
var ErrCosts = errors.New("the map and the race place boards by their moves, so they need every move to cost 1")

// ErrUnsolvable says why a puzzle has no map.
var ErrUnsolvable = errors.New("no moves lead from this start to the goal, so there is no map between them")

// Place is a point of a map or a plot, in moves. Y grows upwards.
type Place struct{ X, Y float32 }

// Dot numbers a board of a map. The start is 0.
type Dot = int32

// Map has every board that a puzzle can reach. Let one lie a moves from the start and b from the goal, and let the
// shortest solution take C. It stands (a − b + C)/2 across and (a + b − C)/2 up, spread within that unit square by
// its rank. So the shortest solutions make the base line, and height is detour.
type Map struct {
	Puzzle   model.Puzzle
	Places   []Place // by dot
	Goal     Dot
	Shortest int
	Height   int   // of the highest square
	Room     Place // what each board has to itself, if they are so few that they stand in rows

	ranks             []int32
	next              [][4]Dot // by dot and move
	fromStart, toGoal []uint8
}

// NewMap maps a puzzle of up to MostCells.
func NewMap(puzzle model.Puzzle) (*Map, error) {
	if puzzle.Cost != model.UnitCost {
		return nil, ErrCosts
	} else if !puzzle.Solvable() {
		return nil, ErrUnsolvable
	}
	m := &Map{Puzzle: puzzle}
	m.explore()
	m.fromStart, m.toGoal = m.distancesFrom(0), m.distancesFrom(m.Goal)
	m.Shortest = int(m.toGoal[0])
	m.Places = make([]Place, len(m.ranks))
	for dot := range m.Places {
		a, b := m.Distances(Dot(dot))
		m.Places[dot] = Place{float32(a-b+m.Shortest) / 2, float32(a+b-m.Shortest) / 2}
		m.Height = max(m.Height, int(m.Places[dot].Y))
	}
	if len(m.Places) <= fewBoards {
		m.spreadInRows()
	} else {
		m.scatter()
	}
	return m, nil
}

// explore numbers the boards, and finds where each move leads.
func (m *Map) explore() {
	walk := model.NewWalk(m.Puzzle.Start)
	for _, layer := range walk.Layers() {
		for _, board := range layer {
			rank, _ := board.Rank()
			m.ranks = append(m.ranks, int32(rank))
		}
	}
	m.next, m.Goal = walk.Next, Dot(slices.Index(walk.Boards, m.Puzzle.Goal))
}

func (m *Map) distancesFrom(root Dot) []uint8 {
	const unseen = math.MaxUint8
	distances := slices.Repeat([]uint8{unseen}, len(m.ranks))
	distances[root] = 0
	queue := append(make([]Dot, 0, len(m.ranks)), root)
	for i := 0; i < len(queue); i++ {
		for _, child := range m.next[queue[i]] {
			if child != model.NoBoard && distances[child] == unseen {
				distances[child] = distances[queue[i]] + 1
				queue = append(queue, child)
			}
		}
	}
	return distances
}

// nudged moves a place within its unit square, by an amount that looks random and depends on the key alone.
func nudged(place Place, key int32) Place {
	lot := rand.NewPCG(uint64(key), uint64(key)*0x9e3779b97f4a7c15).Uint64()
	return Place{place.X + float32(lot&0xffff)/0x10000 - 0.5, place.Y + float32(lot>>16&0xffff)/0x10000 - 0.5}
}

func (m *Map) scatter() {
	for dot, square := range m.Places {
		if dot == 0 || Dot(dot) == m.Goal {
			continue
		}
		m.Places[dot] = nudged(square, m.ranks[dot])
		if square.Y == 0 {
			m.Places[dot].Y = 0 // the shortest solutions stay on their line
		}
	}
}

func (m *Map) spreadInRows() {
	squares := map[Place][]Dot{}
	for dot, square := range m.Places {
		squares[square] = append(squares[square], Dot(dot))
	}
	m.Room = Place{1, 1}
	for square, dots := range squares {
		slices.SortFunc(dots, func(a, b Dot) int { return int(m.ranks[a] - m.ranks[b]) })
		cols := int(math.Ceil(math.Sqrt(float64(len(dots)) / 2))) // a square is drawn taller than it is wide
		rows := (len(dots) + cols - 1) / cols
		room, bottom := Place{1 / float32(cols), 1 / float32(rows)}, square.Y-0.5
		if square.Y == 0 { // which has only its upper half, and its first row on the base line
			room.Y /= 2
			bottom = -room.Y / 2
		}
		m.Room = Place{min(m.Room.X, room.X), min(m.Room.Y, room.Y)}
		for i, dot := range dots {
			m.Places[dot] = Place{square.X - 0.5 + (float32(i%cols)+0.5)*room.X, bottom + (float32(i/cols)+0.5)*room.Y}
		}
	}
}

// InRows reports whether the boards are so few that each has Room.
func (m *Map) InRows() bool { return m.Room != Place{} }

// Distances returns the fewest moves to a board from the start, and from it to the goal.
func (m *Map) Distances(dot Dot) (fromStart, toGoal int) {
	return int(m.fromStart[dot]), int(m.toGoal[dot])
}

// Neighbours returns the dot that each move leads to, or model.NoBoard.
func (m *Map) Neighbours(dot Dot) [4]Dot { return m.next[dot] }

// Board returns a dot's board.
func (m *Map) Board(dot Dot) model.Board {
	board, err := model.Unrank(m.Puzzle.Start.Size(), uint64(m.ranks[dot]))
	if err != nil {
		panic(err) // the rank came from a board of this size
	}
	return board
}
