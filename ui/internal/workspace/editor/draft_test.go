package editor

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"slidewise/model"
)

func TestHalfTypedBoards(t *testing.T) {
	small, large := model.Size{Rows: 3, Cols: 3}, model.Size{Rows: 4, Cols: 4}
	for _, c := range []struct {
		size       model.Size
		text, want string
	}{
		{small, "283 1x", "[2 8 3 1 0] <nil>"},
		{small, "2, 8, 2", "[2 8] tile 2 is on the board already"},
		{small, "x0", "[0] the blank is on the board already"},
		{small, "19", "[1] a 3×3 board has no tile 9"},
		{small, "64785 321", "[6 4 7 8 5] " + ErrNotTiles.Error()}, // the gap may be the blank
		{small, "1 2/3", "[1 2] " + ErrNotTiles.Error()},
		{large, "1 2 1", "[1 2] <nil>"}, // which may yet be 15
		{large, "1 2 1 ", "[1 2] tile 1 is on the board already"},
	} {
		if draft, err := ReadDraft(c.text, c.size); fmt.Sprint(draft.Tiles, err) != c.want {
			t.Errorf("%q: got %v and %v, want %s", c.text, draft.Tiles, err, c.want)
		}
	}
}

func TestEveryDraftReadsBackAndItsLastTileFillsItself(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		size := model.Size{Rows: 2 + rng.IntN(9), Cols: 2 + rng.IntN(9)}
		want := model.Random(model.BlankLast.Board(size), rng)
		for _, count := range []int{rng.IntN(size.Cells() - 1), size.Cells() - 1, size.Cells()} {
			text := Draft{size, want.Tiles()[:count]}.String()
			draft, err := ReadDraft(text, size)
			board, whole := draft.Board()
			if err != nil || !slices.Equal(draft.Tiles, want.Tiles()[:count]) ||
				whole != (count >= size.Cells()-1) || whole && board != want {
				t.Fatalf("%q gave %v, %v and %v", text, draft, board, err)
			}
		}
	}
}
