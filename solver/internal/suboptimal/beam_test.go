package suboptimal

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"slidewise/model"
)

func randomPuzzle(size model.Size, rng *rand.Rand) model.Puzzle {
	goal := model.Random(model.BlankLast.Board(size), rng)
	return model.Puzzle{Start: model.Random(goal, rng), Goal: goal}
}

func mustSolve(t *testing.T, beam Beam) []model.Move {
	t.Helper()
	moves, solved := beam.Solve(t.Context())
	if path := beam.Puzzle.Start.Path(moves); !solved || len(path) != len(moves)+1 || path[len(moves)] != beam.Puzzle.Goal {
		t.Fatalf("%v ends on %v", beam.Puzzle, path[len(path)-1])
	}
	return moves
}

func TestEvenANarrowBeamBeatsLinesFrom5By5To10By10(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for rows := 5; rows <= model.MaxSide; rows++ {
		for cols := rows; cols <= model.MaxSide; cols++ {
			puzzle := randomPuzzle(model.Size{Rows: rows, Cols: cols}, rng)
			byLines := len(ByLines(puzzle, new(Work)))
			if got := len(mustSolve(t, Beam{Puzzle: puzzle, Width: 200, Depth: byLines, Work: new(Work)})); got > byLines*3/4 {
				t.Errorf("%v takes %d moves, and %d line by line", puzzle, got, byLines)
			}
		}
	}
}

func TestABeamThatHoldsEveryBoardFindsAShortestPath(t *testing.T) {
	size := model.Size{Rows: 3, Cols: 3}
	hardest, err := model.NewBoard(size, []int{6, 4, 7, 8, 5, 0, 3, 2, 1})
	if err != nil {
		t.Fatal(err)
	}
	goal := model.BlankLast.Board(size)
	for start, want := range map[model.Board]int{hardest: 31, goal: 0} {
		if got := len(mustSolve(t, Beam{Puzzle: model.Puzzle{Start: start, Goal: goal}, Width: 100_000, Depth: 40, Work: new(Work)})); got != want {
			t.Errorf("%v takes %d moves, and should take %d", start, got, want)
		}
	}
}

func TestADetourFreesAStuckBeam(t *testing.T) {
	rng, freed := rand.New(rand.NewPCG(1, 2)), 0
	for range 12 {
		beam := Beam{Puzzle: randomPuzzle(model.Size{Rows: 10, Cols: 10}, rng), Width: 40, Depth: 2500, Work: new(Work)}
		_, alone := beam.Run(t.Context())
		if moves, solved := beam.Solve(t.Context()); solved && !alone {
			freed++
			if !slices.Equal(moves, mustSolve(t, beam)) {
				t.Errorf("%v has other moves the second time", beam.Puzzle)
			}
		}
	}
	if freed == 0 {
		t.Error("no detour helped")
	}
}

func TestACancelledBeamStopsAfterItsLayer(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	beam := Beam{Puzzle: randomPuzzle(model.Size{Rows: 6, Cols: 6}, rand.New(rand.NewPCG(1, 2))), Width: 200, Depth: 500, Work: new(Work)}
	beam.MayContinue = func() bool {
		cancel()
		return true
	}
	if _, solved := beam.Solve(ctx); solved || beam.Work.Expanded != 1 {
		t.Errorf("it went on for %d boards", beam.Work.Expanded)
	}
}

func BenchmarkBeamOn7By7(b *testing.B) {
	beam := Beam{Puzzle: randomPuzzle(model.Size{Rows: 7, Cols: 7}, rand.New(rand.NewPCG(1, 2))), Width: 5000, Depth: 1000, Work: new(Work)}
	for b.Loop() {
		beam.Solve(b.Context())
	}
	b.ReportMetric(float64(b.Elapsed())/float64(beam.Work.Expanded), "ns/board")
}
