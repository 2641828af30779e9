package study

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/course/trace/tracetest"
)

var aStar = solver.Options{Algorithm: solver.AStar}

func TestMatchNamesTheSimplestCause(t *testing.T) {
	hardest := tracetest.Puzzle(t, tracetest.Hardest)
	for count, want := range map[int64]string{
		20290: "expanded [{ ties oldest}]",
		6729:  "expanded+goal []",
		17708: "generated+undo []",
	} {
		m, err := Match(t.Context(), hardest, aStar, count)
		if err != nil || !m.Exact {
			t.Fatalf("%d: %+v, %v", count, m, err)
		}
		if got := fmt.Sprintf("%s %v", m.Explanations[0].Way.Key, m.Explanations[0].Changes); got != want {
			t.Errorf("%d: %s", count, got)
		}
	}
}

func TestMatchKeepsARuleThatIsSetAndFallsBackOnTheNearest(t *testing.T) {
	options := solver.Options{Algorithm: solver.BidirectionalBFS, Rules: solver.Rules{Order: "udlr"}}
	m, err := Match(t.Context(), tracetest.Puzzle(t, tracetest.Hardest), options, 12440)
	if err != nil || m.Exact || m.Tried != 2 || m.Explanations[0].Count != 12452 {
		t.Errorf("%+v, %v", m, err)
	}
}

func TestMatchCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Match(ctx, tracetest.Puzzle(t, tracetest.PastTheCap), aStar, 1e9); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestVerify(t *testing.T) {
	for text, want := range map[string]string{
		"uuldr":   "by tile false, illegal 0, reaches true, astray 0",
		"ddrul":   "by tile true, illegal 0, reaches true, astray 0",
		"uuu":     "by tile false, illegal 3, reaches false, astray 0",
		"uul":     "by tile false, illegal 0, reaches false, astray 0",
		"uurlldr": "by tile false, illegal 0, reaches true, astray 3",
		"uuldrl":  "by tile false, illegal 0, reaches false, astray 6",
	} {
		moves, err := notation.ParseMoves(text)
		v := Verify(t.Context(), tracetest.Puzzle(t, tracetest.Nilsson), moves, solver.Options{})
		got := fmt.Sprintf("by tile %t, illegal %d, reaches %t, astray %d", v.ByTile, v.Illegal, v.Reaches, v.Astray)
		if err != nil || got != want || v.Fewest != 5 {
			t.Errorf("%s: %s, fewest %d, %v", text, got, v.Fewest, err)
		}
	}
}

func TestAtDepthIsExact(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for size, depth := range map[model.Size]int{{Rows: 3, Cols: 3}: 31, {Rows: 2, Cols: 3}: 21, {Rows: 4, Cols: 4}: 24, {Rows: 2, Cols: 5}: 30, {Rows: 5, Cols: 5}: 0} {
		goal := model.BlankLast.Board(size)
		boards, err := AtDepth(t.Context(), goal, depth, 3, rng)
		if err != nil || len(boards) != 3 {
			t.Fatalf("%v: %v, %v", size, boards, err)
		}
		for _, board := range boards {
			if result, err := solver.Solve(t.Context(), model.Puzzle{Start: board, Goal: goal}, aStar); err != nil || len(result.Moves) != depth {
				t.Errorf("%v takes %d moves, not %d", board, len(result.Moves), depth)
			}
		}
		if _, err := AtDepth(t.Context(), goal, MaxDepth(goal)+1, 1, rng); err == nil {
			t.Errorf("%v: no error past the greatest depth", size)
		}
	}
}

func BenchmarkMatch(b *testing.B) {
	hardest := tracetest.Puzzle(b, tracetest.Hardest)
	for heuristic, count := range map[solver.Heuristic]int64{solver.Manhattan: 20290, solver.Misplaced: 121529} {
		b.Run(string(heuristic), func(b *testing.B) {
			for b.Loop() {
				if m, err := Match(b.Context(), hardest, solver.Options{Algorithm: solver.AStar, Heuristic: heuristic}, count); !m.Exact {
					b.Fatal(err)
				}
			}
		})
	}
}
