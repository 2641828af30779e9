package store

import (
	"testing"

	"slidewise/model"
)

func TestSlotsAreCantorRanks(t *testing.T) {
	for _, size := range []model.Size{{Rows: 2, Cols: 2}, {Rows: 2, Cols: 3}, {Rows: 4, Cols: 2}, {Rows: 3, Cols: 3}} {
		s := New(size.Cells(), false)
		for rank := uint64(0); ; rank++ {
			board, err := model.Unrank(size, rank)
			if err != nil {
				break
			}
			if slot := s.lookUp(board).slot; uint64(slot) != rank {
				t.Fatalf("%v: slot %d, rank %d", board, slot, rank)
			}
		}
		s.Release()
	}
}

func TestLargeBoardsWithOneKeyStayApart(t *testing.T) {
	size := model.Size{Rows: 5, Cols: 5}
	s, board := New(size.Cells(), false), model.BlankLast.Board(size)
	id := s.AddRoot(board, 0)
	if s.Find(board) != id {
		t.Fatal("the root is not found")
	}
	tiles := s.wideTiles(id) // another board under the same key, as after a collision
	tiles[0], tiles[1] = tiles[1], tiles[0]
	if s.Find(board) != None {
		t.Error("a matching key was taken for a matching board")
	}
}
