package trace_test

import (
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace/tracetest"
)

func TestEachRowHasTheBoardThatItsMovesLeadTo(t *testing.T) {
	for _, options := range tracetest.Methods() {
		record := tracetest.Record(t, [2]string{"4 1 2/5 0 3", "last"}, options)
		rows := 0
		for row := range record.Rows() {
			rows++
			id := record.Current(rows)
			root := [...]model.Board{record.Puzzle.Start, record.Puzzle.Goal}[record.Node(id).Side]
			if want := root.Path(record.Moves(id))[row.G]; row.Board != want.String() || record.Board(id) != want {
				t.Fatalf("%+v, step %d: got %s, want %v", options, rows, row.Board, want)
			}
		}
		if rows != record.Expansions() {
			t.Errorf("%+v: %d rows for %d expansions", options, rows, record.Expansions())
		}
	}
}

// The two should take about as long, however deep DFS goes.
func BenchmarkRows(b *testing.B) {
	for _, algorithm := range []solver.Algorithm{solver.BFS, solver.DFS} {
		b.Run(string(algorithm), func(b *testing.B) {
			record := tracetest.Record(b, tracetest.Hardest, solver.Options{Algorithm: algorithm})
			for b.Loop() {
				for range record.Rows() {
				}
			}
		})
	}
}
