package model_test

import (
	"slices"
	"testing"

	"slidewise/model"
)

func TestAWalkFindsEachBoardOnceAndKnowsItsMoves(t *testing.T) {
	// These are the published counts of boards at each distance from a goal with its blank in a corner.
	for size, want := range map[model.Size][]int{
		{Rows: 2, Cols: 3}: {1, 2, 3, 5, 6, 7, 10, 12, 12, 16, 23, 25, 28, 39, 44, 40, 29, 21, 18, 12, 6, 1},
		{Rows: 4, Cols: 4}: {1, 2, 4, 10, 24, 54, 107, 212, 446},
	} {
		walk := model.NewWalk(model.BlankLast.Board(size))
		var counts []int
		for distance, layer := range walk.Layers() {
			counts = append(counts, len(layer))
			if size.Rows == 4 && distance == 8 {
				break
			}
		}
		if !slices.Equal(counts, want) {
			t.Errorf("%v has layers of %v", size, counts)
		}
		for i, next := range walk.Next {
			for move, j := range next {
				child, legal := walk.Boards[i].Move(model.Move(move))
				if legal != (j != model.NoBoard) || legal && walk.Boards[j] != child {
					t.Fatalf("%v: %v leads to board %d", walk.Boards[i], model.Move(move), j)
				}
			}
		}
	}
}
