package shorten

import (
	"math/rand/v2"
	"slices"
	"testing"

	"slidewise/model"
)

func TestEveryOrientationSolvesThePuzzleItself(t *testing.T) {
	goal := model.BlankLast.Board(model.Size{Rows: 3, Cols: 5})
	start := model.Scramble(goal, 15, rand.New(rand.NewPCG(1, 2)))
	for posed := range orientation(orientations) {
		stretch := newStretch(start, goal, 15, posed)
		stretch.beam.Width = 2000
		if moves, solved := stretch.solve(t.Context()); !solved || start.Path(moves)[len(moves)] != goal {
			t.Errorf("orientation %04b: solved %t by %v", posed, solved, moves)
		}
	}
}

func TestLoopsAreLeftOut(t *testing.T) {
	start := model.BlankFirst.Board(model.Size{Rows: 3, Cols: 3})
	got := withoutLoops(start, []model.Move{model.Down, model.Up, model.Right, model.Down, model.Down, model.Up, model.Up, model.Right})
	if !slices.Equal(got, []model.Move{model.Right, model.Right}) {
		t.Errorf("got %v", got)
	}
}
