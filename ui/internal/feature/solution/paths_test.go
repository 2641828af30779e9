package solution

import (
	"errors"
	"math/rand/v2"
	"testing"

	"slidewise/model"
	"slidewise/ui/internal/trace/tracetest"
)

// countByLayers counts the shortest paths from the goal to every board, with no heuristic.
func countByLayers(goal model.Board, depth int) (layers []map[model.Board]int64) {
	layers = []map[model.Board]int64{{}, {goal: 1}}
	for range depth {
		next, last := map[model.Board]int64{}, len(layers)-1
		for board, count := range layers[last] {
			for move := model.Up; move <= model.Right; move++ {
				if child, legal := board.Move(move); legal && layers[last-1][child] == 0 {
					next[child] += count
				}
			}
		}
		layers = append(layers, next)
	}
	return layers[1:]
}

func TestPathsAgreeWithACountByLayers(t *testing.T) {
	tracetest.Sandbox(t)
	for size, depth := range map[model.Size]int{{Rows: 2, Cols: 2}: 6, {Rows: 2, Cols: 3}: 21, {Rows: 3, Cols: 3}: 13, {Rows: 5, Cols: 5}: 7} {
		goal := model.Spiral.Board(size)
		paths, err := NewPaths(t.Context(), goal)
		if err != nil {
			t.Fatal(err)
		}
		for board, want := range countByLayers(goal, depth)[depth] {
			got, err := paths.Count(t.Context(), board, depth)
			if got != want || err != nil {
				t.Fatalf("%v: %d, %v; want %d", board, got, err, want)
			}
			for i := range got {
				moves := paths.At(board, i)
				if len(moves) != depth || board.Path(moves)[depth] != goal || paths.Index(board, moves) != i {
					t.Fatalf("%v: solution %d is %v", board, i, moves)
				}
			}
		}
	}
}

func TestACountOfPathsKeepsToItsBudget(t *testing.T) {
	goal := model.BlankLast.Board(model.Size{Rows: 5, Cols: 5})
	paths, _ := NewPaths(t.Context(), goal)
	paths.MostVisits = 100
	if _, err := paths.Count(t.Context(), model.Random(goal, rand.New(rand.NewPCG(1, 2))), 120); !errors.Is(err, ErrTooMany) {
		t.Errorf("got %v", err)
	}
}
