package quiz

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/solver"
)

// Each line of the fixture is a code and its questions. Lines may be added, but never changed.
func TestACodeGivesTheQuestionsThatItAlwaysGave(t *testing.T) {
	fixture, err := os.ReadFile("testdata/codes.txt")
	if err != nil || len(fixture) == 0 {
		t.Fatal("no fixture: ", err)
	}
	for line := range strings.Lines(string(fixture)) {
		code, _, _ := strings.Cut(line, " ")
		q, ok := FromCode(strings.ToLower(code))
		if !ok {
			t.Fatal("refused ", code)
		}
		if got := fmt.Sprintln(q.Code(), q.Questions()); got != line {
			t.Errorf("got %s", got)
		}
	}
}

func TestEachFormulaHasACounterexampleOrNeverExceedsManhattan(t *testing.T) {
	goal, rng := model.BlankLast.Board(model.Size{Rows: 3, Cols: 3}), rand.New(rand.NewPCG(1, 2))
	manhattan := Question{Puzzle: model.Puzzle{Goal: goal}, Heuristic: solver.Manhattan}
	for _, level := range formulas {
		for _, text := range level {
			q := Question{Overestimate, manhattan.Puzzle, solver.Formula(text)}
			if found, has := q.Counterexample(); has {
				if q.Try(found.Board) != found {
					t.Errorf("%s: %+v is not true", text, found)
				}
				continue
			}
			for range 200 {
				if board := model.Random(goal, rng); q.H(board) > manhattan.H(board) {
					t.Fatalf("%s exceeds Manhattan on %v", text, board)
				}
			}
		}
	}
}

func TestAWrongHIsTracedToItsSlip(t *testing.T) {
	var puzzle model.Puzzle
	if err := puzzle.Start.UnmarshalText([]byte("2 8 3/1 6 4/7 0 5")); err != nil {
		t.Fatal(err)
	}
	puzzle.Goal = model.Spiral.Board(puzzle.Start.Size())
	for given, want := range map[float64]Slip{6: CountedBlank, 4: CountedMisplaced, 9: Unexplained} {
		if got := (Question{Estimate, puzzle, solver.Manhattan}).SlipBehind(given); got != want {
			t.Errorf("%g: got %d, want %d", given, got, want)
		}
	}
}
