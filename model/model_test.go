package model_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"slidewise/model"
)

func board(t *testing.T, tiles ...int) model.Board {
	t.Helper()
	b, err := model.NewBoard(model.Size{Rows: 3, Cols: 3}, tiles)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func anyBoard(t *rapid.T, maxRows, maxCols int) model.Board {
	size := model.Size{Rows: rapid.IntRange(2, maxRows).Draw(t, "rows"), Cols: rapid.IntRange(2, maxCols).Draw(t, "cols")}
	b, err := model.NewBoard(size, rapid.Permutation(model.BlankFirst.Board(size).Tiles()).Draw(t, "tiles"))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestNewBoardNamesTheFault(t *testing.T) {
	for want, tiles := range map[string][]int{
		"tile 1 appears twice and 2 is missing":                   {1, 1, 3, 0},
		"the blank appears 3 times and 2 is missing":              {0, 0, 0, 1},
		"tile 42 does not belong among 4 cells, and 3 is missing": {1, 2, 42, 0},
		"tile -1 does not belong among 4 cells, and 1 is missing": {-1, 2, 3, 0},
		"the blank (x or 0) is missing":                           {1, 2, 3, 4},
		"tile 2 is missing":                                       {1, 3, 0},
		"a 2×2 board has 4 cells, but this one has 5":             {0, 1, 2, 3, 4},
	} {
		if _, err := model.NewBoard(model.Size{Rows: 2, Cols: 2}, tiles); err == nil || err.Error() != want {
			t.Errorf("%v: got %v, want %s", tiles, err, want)
		}
	}
	if _, err := model.NewBoard(model.Size{Rows: 1, Cols: 4}, []int{0, 1, 2, 3}); !errors.Is(err, model.ErrSize) {
		t.Errorf("one row: got %v", err)
	}
}

func TestGoals(t *testing.T) {
	for _, c := range []struct {
		goal       model.Goal
		rows, cols int
		want       string
	}{
		{model.BlankLast, 2, 3, "1 2 3/4 5 0"},
		{model.BlankFirst, 3, 2, "0 1/2 3/4 5"},
		{model.Spiral, 2, 2, "1 2/0 3"},
		{model.Spiral, 3, 3, "1 2 3/8 0 4/7 6 5"},
		{model.Spiral, 4, 2, "1 2/0 3/7 4/6 5"},
		{model.Spiral, 4, 4, "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"},
	} {
		if got := c.goal.Board(model.Size{Rows: c.rows, Cols: c.cols}).String(); got != c.want {
			t.Errorf("%s: got %s, want %s", c.goal, got, c.want)
		}
	}
}

func TestMovesDoNotWrapRoundARow(t *testing.T) {
	b := board(t, 1, 2, 3, 0, 4, 5, 6, 7, 8)
	if after, ok := b.Move(model.Left); ok || after != b {
		t.Errorf("left from the first column gave %v", after)
	}
	path := b.Path([]model.Move{model.Up, model.Right, model.Up, model.Down})
	if len(path) != 3 || path[2].String() != "2 0 3/1 4 5/6 7 8" {
		t.Errorf("path %v", path)
	}
}

func TestParityIsKeptByMovesAndFlippedBySwaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		goal := anyBoard(t, 10, 10)
		start := goal
		for _, move := range rapid.SliceOf(rapid.IntRange(0, 3)).Draw(t, "moves") {
			start, _ = start.Move(model.Move(move))
		}
		if !(model.Puzzle{Start: start, Goal: goal}).Solvable() {
			t.Fatalf("%v was reached from %v", start, goal)
		}
		tiles := rapid.SliceOfNDistinct(rapid.IntRange(1, goal.Size().Cells()-1), 2, 2, rapid.ID).Draw(t, "swapped")
		if swapped := start.Swap(start.Cell(tiles[0]), start.Cell(tiles[1])); (model.Puzzle{Start: swapped, Goal: goal}).Solvable() {
			t.Fatalf("%v cannot reach %v", swapped, goal)
		}
	})
}

func TestRank(t *testing.T) {
	for want, b := range map[uint64]model.Board{
		0:      board(t, 0, 1, 2, 3, 4, 5, 6, 7, 8),
		46233:  board(t, 1, 2, 3, 4, 5, 6, 7, 8, 0),
		92306:  board(t, 2, 3, 4, 1, 5, 0, 7, 6, 8),
		362879: board(t, 8, 7, 6, 5, 4, 3, 2, 1, 0),
	} {
		if got, _ := b.Rank(); got != want {
			t.Errorf("%v: rank %d, want %d", b, got, want)
		}
	}
	if _, err := model.Unrank(model.Size{Rows: 3, Cols: 3}, 362880); err == nil {
		t.Error("9! is past the last rank")
	}
	if _, ok := model.BlankLast.Board(model.Size{Rows: 3, Cols: 7}).Rank(); ok {
		t.Error("21 cells have no rank in 64 bits")
	}
}

func TestUnrankInvertsRank(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := anyBoard(t, 4, 5)
		rank, _ := b.Rank()
		if back, err := model.Unrank(b.Size(), rank); err != nil || back != b {
			t.Fatalf("%v came back as %v, %v", b, back, err)
		}
		if next, err := model.Unrank(b.Size(), rank+1); err == nil && slices.Compare(b.Tiles(), next.Tiles()) >= 0 {
			t.Fatalf("%v does not come after %v", next, b)
		}
	})
}

func TestShufflesAreSolvableAndNotSolved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		goal, rng := anyBoard(t, 10, 10), rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "source"), 0))
		for _, start := range []model.Board{model.Random(goal, rng), model.Scramble(goal, rapid.IntRange(0, 24).Draw(t, "moves"), rng)} {
			if start == goal || !(model.Puzzle{Start: start, Goal: goal}).Solvable() {
				t.Fatalf("%v for %v", start, goal)
			}
		}
	})
}

func TestRandomIsUniform(t *testing.T) {
	const boards, each = 359, 200 // 6!/2, less the goal
	goal, rng := model.BlankLast.Board(model.Size{Rows: 2, Cols: 3}), rand.New(rand.NewPCG(1, 2))
	counts := map[model.Board]float64{}
	for range boards * each {
		counts[model.Random(goal, rng)]++
	}
	chiSquared := 0.0
	for _, count := range counts {
		chiSquared += (count - each) * (count - each) / each
	}
	if len(counts) != boards || chiSquared > 446 { // the 99.9th percentile for 358 degrees of freedom
		t.Errorf("%d boards, χ² = %.0f", len(counts), chiSquared)
	}
}
