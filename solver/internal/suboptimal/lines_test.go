package suboptimal

import (
	"math/rand/v2"
	"testing"

	"slidewise/model"
)

func TestLinesSolveEverySizeWhereverTheBlankBelongs(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for rows := model.MinSide; rows <= model.MaxSide; rows++ {
		for cols := model.MinSide; cols <= model.MaxSide; cols++ {
			for range 1 + 100/(rows*cols) {
				goal := model.Random(model.BlankLast.Board(model.Size{Rows: rows, Cols: cols}), rng)
				start := model.Random(goal, rng)
				moves := ByLines(model.Puzzle{Start: start, Goal: goal}, new(Work))
				if path := start.Path(moves); len(path) != len(moves)+1 || path[len(moves)] != goal {
					t.Fatalf("%v to %v ends on %v", start, goal, path[len(path)-1])
				}
			}
		}
	}
}
