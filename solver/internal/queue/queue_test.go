package queue

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"slidewise/model"
	"slidewise/solver/internal/store"
)

func TestQueuesGoByPriorityThenTieThenAge(t *testing.T) {
	for name, newQueue := range map[string]func(bool) Queue{"buckets": func(oldestFirst bool) Queue { return NewBuckets(oldestFirst) }, "heap": NewHeap} {
		for oldestFirst, byAge := range map[bool]int{true: 1, false: -1} {
			rng := rand.New(rand.NewPCG(1, 2))
			for range 3 { // a queue that was released half full must come back empty
				q, waiting := newQueue(oldestFirst), [][3]int{}
				for id := range 600 {
					priority, tie := rng.IntN(6), rng.IntN(3)
					q.Push(store.ID(id), priority, tie)
					waiting = append(waiting, [3]int{priority, tie, byAge * id})
					for len(waiting) > 0 && rng.IntN(5) < 2 {
						slices.SortFunc(waiting, func(a, b [3]int) int { return slices.Compare(a[:], b[:]) })
						if got, want := int(q.Pop()), byAge*waiting[0][2]; got != want {
							t.Fatalf("%s, oldest first %v: got node %d, want %d", name, oldestFirst, got, want)
						}
						waiting = waiting[1:]
					}
				}
				q.Release()
			}
		}
	}
}

func TestALongBucketKeepsItsOrder(t *testing.T) {
	const count = 3*longRun + 5
	for _, oldestFirst := range []bool{true, false} {
		q := NewBuckets(oldestFirst)
		for id := range store.ID(count) {
			q.Push(id, 4, 2)
		}
		for want := range store.ID(count) {
			if !oldestFirst {
				want = count - 1 - want
			}
			if got := q.Pop(); got != want {
				t.Fatalf("oldest first %v: got node %d, want %d", oldestFirst, got, want)
			}
		}
	}
}

// Python's order is what heapq gives. Java's is worked from the source of PriorityQueue.
func TestLibraryHeapsBreakTiesAsTheLibrariesDo(t *testing.T) {
	for q, want := range map[Queue][]store.ID{NewPython(): {0, 2, 5, 4, 1, 3}, NewJava(): {0, 5, 4, 3, 2, 1}} {
		var got []store.ID
		for id := range store.ID(len(want)) {
			q.Push(id, 7, -int(id))
		}
		for range want {
			got = append(got, q.Pop())
		}
		if !slices.Equal(got, want) {
			t.Errorf("%T: got %v, want %v", q, got, want)
		}
	}
}

func TestByBoardGoesByPriorityThenTieThenTiles(t *testing.T) {
	type node struct {
		id            store.ID
		priority, tie int
		tiles         []int
	}
	rng, goal := rand.New(rand.NewPCG(1, 2)), model.BlankLast.Board(model.Size{Rows: 3, Cols: 3})
	nodes := store.New(9, false)
	nodes.Reserve(40)
	q, pushed := NewByBoard(nodes), []node{}
	for range 40 {
		board := model.Random(goal, rng)
		n := node{nodes.AddRoot(board, 0), rng.IntN(3), rng.IntN(2), board.Tiles()}
		q.Push(n.id, n.priority, n.tie)
		pushed = append(pushed, n)
	}
	slices.SortFunc(pushed, func(a, b node) int {
		return cmp.Or(a.priority-b.priority, a.tie-b.tie, slices.Compare(a.tiles, b.tiles))
	})
	for _, want := range pushed {
		if got := q.Pop(); got != want.id {
			t.Fatalf("got node %d, want %+v", got, want)
		}
	}
}
