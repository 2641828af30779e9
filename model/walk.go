package model

import (
	"iter"
	"math"
	"slices"

	"slidewise/model/yield"
)

// NoBoard is where Walk.Next has a move that would leave the grid.
const NoBoard = -1

// Walk lists the boards that can be reached from a root, nearest first. It tries the moves from Up to Right,
// so its order is always the same, and seeds rely on that.
type Walk struct {
	// Boards holds those found so far. The root is board 0.
	Boards []Board
	// Next says, by board and move, which board the move leads to. It covers the layers that the walk has left behind.
	Next [][4]int32

	// These hold each board's index plus 1. Up to 3×3 a table by rank fits, and is several times faster than a map.
	byRank  []int32
	byBoard map[Board]int32
}

// NewWalk returns a walk that has found only its root.
func NewWalk(root Board) *Walk {
	const tableCells, tableRanks = 9, 362880 // 9!
	w := &Walk{byBoard: map[Board]int32{}}
	if root.size.Cells() <= tableCells {
		w.byRank = make([]int32, tableRanks)
		w.Boards, w.Next = make([]Board, 0, tableRanks/2), make([][4]int32, 0, tableRanks/2)
	}
	w.indexOf(root)
	return w
}

// Layers yields each distance from the root, with its boards. It finds the next layer only when the loop goes on,
// so a caller may stop early on a size that has too many boards to list. Range over it once.
func (w *Walk) Layers() iter.Seq2[int, []Board] {
	return func(yield func(int, []Board) bool) {
		for distance := 0; len(w.Next) < len(w.Boards); distance++ {
			layer := w.Boards[len(w.Next):len(w.Boards):len(w.Boards)]
			if !yield(distance, layer) {
				return
			}
			for _, board := range layer {
				w.expand(board)
			}
		}
	}
}

// Cheapest finishes the walk, and returns the least cost between the root and each of its Boards.
// Only a size of up to nine cells has few enough boards for that.
func (w *Walk) Cheapest(cost Cost) []int32 {
	for len(w.Next) < len(w.Boards) {
		w.expand(w.Boards[len(w.Next)])
	}
	least := slices.Repeat([]int32{math.MaxInt32}, len(w.Boards))
	least[0] = 0
	// This is Dijkstra's algorithm, with a list of boards for each cost.
	for waiting, paid := [][]int32{{0}}, 0; paid < len(waiting); paid++ {
		for _, board := range waiting[paid] {
			for _, next := range w.Next[board] {
				if next == NoBoard {
					continue
				}
				if total := paid + cost.Between(w.Boards[board], w.Boards[next]); total < int(least[next]) {
					for len(waiting) <= total {
						waiting = append(waiting, nil)
					}
					least[next], waiting[total] = int32(total), append(waiting[total], next)
				}
			}
		}
	}
	return least
}

func (w *Walk) expand(board Board) {
	if len(w.Next)%1024 == 1023 {
		yield.Now()
	}
	next := [4]int32{NoBoard, NoBoard, NoBoard, NoBoard}
	for move := Up; move <= Right; move++ {
		if child, legal := board.Move(move); legal {
			next[move] = w.indexOf(child)
		}
	}
	w.Next = append(w.Next, next)
}

// indexOf adds the board if it is new.
func (w *Walk) indexOf(board Board) int32 {
	if w.byRank == nil {
		if w.byBoard[board] == 0 {
			w.byBoard[board] = w.add(board)
		}
		return w.byBoard[board] - 1
	}
	rank, _ := board.Rank()
	if w.byRank[rank] == 0 {
		w.byRank[rank] = w.add(board)
	}
	return w.byRank[rank] - 1
}

func (w *Walk) add(board Board) int32 {
	w.Boards = append(w.Boards, board)
	return int32(len(w.Boards))
}
