package solver_test

import (
	"testing"

	"slidewise/solver"
	"slidewise/solver/tables"
)

func BenchmarkFifteen(b *testing.B) {
	for _, c := range []struct {
		name, board string
		options     solver.Options
	}{
		{"idastar/manhattan", korfFirst, solver.Options{Algorithm: solver.IDAStar, Rules: solver.Rules{Order: "ulrd"}}},
		{"astar/manhattan", korfFirst, solver.Options{Algorithm: solver.AStar}},
		{"idastar/pdb", eightyMoves, solver.Options{Algorithm: solver.IDAStar, Heuristic: solver.PDB, MaxExpanded: 20_000_000}},
		{"idastar/pdb-large", eightyMoves, solver.Options{Algorithm: solver.IDAStar, Heuristic: solver.PDBLarge, MaxExpanded: 20_000_000}},
	} {
		b.Run(c.name, func(b *testing.B) {
			p := puzzle(b, c.board, "first")
			if c.options.Heuristic == solver.PDBLarge {
				if err := tables.Build(b.Context(), p.Goal, nil); err != nil {
					b.Fatal(err)
				}
			}
			var generated, nanoseconds int64
			for b.Loop() {
				result := solve(b, p, c.options)
				generated, nanoseconds = generated+result.Generated, nanoseconds+result.Elapsed.Nanoseconds()
			}
			b.ReportMetric(float64(nanoseconds)/float64(generated), "ns/node")
		})
	}
}
