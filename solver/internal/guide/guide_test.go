package guide

import (
	"math/rand/v2"
	"slices"
	"testing"

	"slidewise/model"
)

func randomWeights(rng *rand.Rand) ([]int16, *Tables) {
	weights, tables := Untrained(), new(Tables)
	for i := range weights {
		weights[i] = int16(rng.Uint32())
	}
	tables.Set(weights)
	return weights, tables
}

func value(g *Guide, weights []int16, b Board) (sum int32) {
	for _, term := range g.Terms(nil, b) {
		sum += int32(weights[term])
	}
	return sum
}

func TestAMoveChangesTheValueByWhatChangeSays(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	weights, tables := randomWeights(rng)
	for rows := model.MinSide; rows <= model.MaxSide; rows++ {
		for cols := model.MinSide; cols <= model.MaxSide; cols++ {
			size := model.Size{Rows: rows, Cols: cols}
			goal := model.Random(model.BlankLast.Board(size), rng)
			g := New(tables, goal)
			for _, board := range []model.Board{goal, model.Random(goal, rng)} {
				b := g.Board(board)
				for range 100 {
					next := model.Scramble(board, 1, rng)
					from, to := g.Cell(next.Cell(model.Blank)), g.Cell(board.Cell(model.Blank))
					got := value(g, weights, b) + g.Change(b, from, to)
					g.Slide(b, from, to)
					if want := value(g, weights, b); got != want || !slices.Equal(b, g.Board(next)) {
						t.Fatalf("from %v to %v for %v: the value is %d and should be %d, or the board is wrong", board, next, goal, got, want)
					}
					board = next
				}
			}
		}
	}
}

// quarterTurn and mirror together give all eight symmetries.
func quarterTurn(size model.Size, row, col int) (model.Size, int) {
	return model.Size{Rows: size.Cols, Cols: size.Rows}, col*size.Rows + size.Rows - 1 - row
}

func mirror(size model.Size, row, col int) (model.Size, int) {
	return size, row*size.Cols + size.Cols - 1 - col
}

func TestATurnedOrMirroredPuzzleHasTheSameValue(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	weights, tables := randomWeights(rng)
	distance := func(start, goal model.Board) int32 {
		g := New(tables, goal)
		return value(g, weights, g.Board(start)) - value(g, weights, g.Board(goal))
	}
	for range 50 {
		size := model.Size{Rows: 2 + rng.IntN(9), Cols: 2 + rng.IntN(9)}
		goal := model.Random(model.BlankLast.Board(size), rng)
		start := model.Random(goal, rng)
		for _, move := range []func(model.Size, int, int) (model.Size, int){quarterTurn, mirror} {
			image := func(board model.Board) model.Board {
				tiles := make([]int, size.Cells())
				for cell, tile := range board.Tiles() {
					_, to := move(size, cell/size.Cols, cell%size.Cols)
					tiles[to] = tile
				}
				newSize, _ := move(size, 0, 0)
				moved, err := model.NewBoard(newSize, tiles)
				if err != nil {
					t.Fatal(err)
				}
				return moved
			}
			if got, want := distance(image(start), image(goal)), distance(start, goal); got != want {
				t.Fatalf("%v for %v has the value %d, and its image %d", start, goal, want, got)
			}
		}
	}
}

func TestTheFileHasEveryWeight(t *testing.T) {
	if got, want := len(weightsFile), 2*len(Untrained()); got != want {
		t.Fatalf("weights.bin has %d bytes and should have %d; run go generate", got, want)
	}
}
