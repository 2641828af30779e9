package study

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"slidewise/model"
	"slidewise/model/notation/answers"
	"slidewise/solver"
	"slidewise/ui/internal/trace/tracetest"
)

var aStar = solver.Options{Algorithm: solver.AStar}

func TestVerify(t *testing.T) {
	for text, want := range map[string]string{
		"uuldr":   "by tile false, illegal 0, reaches true, astray 0",
		"ddrul":   "by tile true, illegal 0, reaches true, astray 0",
		"uuu":     "by tile false, illegal 3, reaches false, astray 0",
		"uul":     "by tile false, illegal 0, reaches false, astray 0",
		"uurlldr": "by tile false, illegal 0, reaches true, astray 3",
		"uuldrl":  "by tile false, illegal 0, reaches false, astray 6",
	} {
		puzzle := tracetest.Puzzle(t, tracetest.Nilsson)
		answer, err := answers.Parse(text, puzzle)
		v := VerifyAnswer(t.Context(), puzzle, answer, EitherLetters, solver.Options{})
		got := fmt.Sprintf("by tile %t, illegal %d, reaches %t, astray %d", v.ByTile, v.Illegal, v.Reaches, v.Astray)
		if err != nil || got != want || v.Least != 5 {
			t.Errorf("%s: %s, fewest %d, %v", text, got, v.Least, err)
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
