package tables_test

import (
	"context"
	"errors"
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/solver/internal/sandbox"
	"slidewise/solver/tables"
)

var fourByFour = model.Size{Rows: 4, Cols: 4}

func TestLargeTablesFromNothingToCleared(t *testing.T) {
	sandbox.Enter(t)
	start, err := model.NewBoard(fourByFour, []int{14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3}) // Korf's first
	if err != nil {
		t.Fatal(err)
	}
	puzzle := model.Puzzle{Start: start, Goal: model.BlankFirst.Board(fourByFour)}
	large := solver.Options{Algorithm: solver.IDAStar, Heuristic: solver.PDBLarge}
	ctx, cancel := context.WithCancel(t.Context())
	if err := tables.Build(ctx, puzzle.Goal, func(float64) { cancel() }); !errors.Is(err, context.Canceled) || tables.Built(puzzle.Goal) {
		t.Fatalf("a cancelled build: %v", err)
	}
	if _, err := solver.Solve(t.Context(), puzzle, large); !errors.Is(err, tables.ErrNotBuilt) {
		t.Fatalf("before the build: %v", err)
	}

	var done float64
	if err := tables.Build(t.Context(), puzzle.Goal, func(share float64) { done = share }); err != nil || done < 0.99 || done > 1 {
		t.Fatalf("%f done, %v", done, err)
	}
	if !tables.Built(model.BlankLast.Board(fourByFour)) || tables.Built(model.Spiral.Board(fourByFour)) {
		t.Error("the tables serve a blank in any corner, and no other")
	}
	fastest, err := solver.Solve(t.Context(), puzzle, solver.Options{})
	if err != nil || len(fastest.Moves) != 57 || fastest.Heuristic != solver.PDBLarge {
		t.Errorf("%+v, %v", fastest, err)
	}
	large.Observer = func(solver.Event) {}
	if plain, err := solver.Solve(t.Context(), puzzle, large); err != nil || plain.Counts != fastest.Counts {
		t.Errorf("the plain loop counts %+v, the kernel %+v; %v", plain.Counts, fastest.Counts, err)
	}

	if files, err := tables.List(); err != nil || len(files) != 1 || !files[0].Sound || files[0].Bytes > 200e6 {
		t.Errorf("%+v, %v", files, err)
	}
	err = tables.Clear()
	if files, _ := tables.List(); err != nil || len(files) > 0 {
		t.Errorf("after Clear: %+v, %v", files, err)
	}
}

func BenchmarkBuild(b *testing.B) {
	for b.Loop() {
		sandbox.Enter(b)
		if err := tables.Build(b.Context(), model.BlankLast.Board(fourByFour), nil); err != nil {
			b.Fatal(err)
		}
	}
}
