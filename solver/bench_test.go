package solver_test

import (
	"math/rand/v2"
	"testing"

	"slidewise/model"
	"slidewise/solver"
)

func BenchmarkSolve(b *testing.B) {
	rng, goal := rand.New(rand.NewPCG(1, 2)), model.BlankLast.Board(threeByThree)
	random := make([]model.Puzzle, 3000)
	for i := range random {
		random[i] = model.Puzzle{Start: model.Random(goal, rng), Goal: goal}
	}
	for _, set := range []struct {
		name    string
		puzzles []model.Puzzle
	}{
		{"random3x3", random},
		{"hardest3x3", []model.Puzzle{puzzle(b, hardest, "last")}},
		{"gentle4x4", []model.Puzzle{puzzle(b, gentle, "last")}},
	} {
		for _, algorithm := range core {
			b.Run(set.name+"/"+string(algorithm), func(b *testing.B) {
				var generated int64
				for i := 0; b.Loop(); i++ {
					generated += solve(b, set.puzzles[i%len(set.puzzles)], solver.Options{Algorithm: algorithm}).Generated
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(generated), "ns/node")
			})
		}
	}
}
