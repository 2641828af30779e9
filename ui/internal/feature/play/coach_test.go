package play

import (
	"fmt"
	"testing"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/trace/tracetest"
	"slidewise/ui/internal/workspace"
)

func TestHintsLeadHomeByTheFewestMoves(t *testing.T) {
	start, err := notation.ParseBoard("1 2 3/4 5 6/7 0 8", notation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	posted := make(chan func(), 100)
	ws := workspace.New(workspace.Config{
		Puzzle: model.Puzzle{Start: start, Goal: model.BlankLast.Board(start.Size())}, Memory: solver.DefaultMaxMemory,
		Post: func(f func()) { posted <- f }, Changed: func() {},
	})
	t.Cleanup(ws.Runner.Close)
	game := New(ws)
	ws.Editor.Slide(1) // two moves the wrong way
	for !ws.Runner.Idle() {
		(<-posted)()
	}
	for left := 3; left > 0; left-- {
		if advice, known := game.advice(); !known || !advice.Shortest || len(advice.Moves) != left {
			t.Fatalf("%+v, want %d moves", advice, left)
		}
		before := ws.Board()
		game.Hint()
		if ws.Board() != before {
			t.Fatal("the first Hint moved a tile")
		}
		game.Hint()
	}
	if ws.Board() != ws.Puzzle().Goal {
		t.Errorf("ended on %v", ws.Board())
	}
}

func TestAWayBackToAShortestPathIsNotCalledShortest(t *testing.T) {
	puzzle := tracetest.Puzzle(t, tracetest.Nilsson)
	known := Advice{From: puzzle, Moves: tracetest.NilssonsMoves, Shortest: true}
	for move, want := range map[model.Move]string{model.Up: "uldr true", model.Left: "ruuldr false"} {
		start, _ := puzzle.Start.Move(move)
		advice, _ := known.via(model.Puzzle{Start: start, Goal: puzzle.Goal})
		if got := fmt.Sprint(notation.FormatMoves(advice.Moves), " ", advice.Shortest); got != want {
			t.Errorf("after %v: got %s, want %s", move, got, want)
		}
	}
}
