package atlas_test

import (
	"errors"
	"math"
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/atlas"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/trace"
)

func puzzleOf(t testing.TB, start, goal string) (puzzle model.Puzzle) {
	t.Helper()
	if err := errors.Join(puzzle.Start.UnmarshalText([]byte(start)), puzzle.Goal.UnmarshalText([]byte(goal))); err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func textbook(t testing.TB) model.Puzzle {
	return puzzleOf(t, "7 2 4/5 0 6/8 3 1", "0 1 2/3 4 5/6 7 8")
}

func TestEveryDotStandsInTheSquareOfItsDistances(t *testing.T) {
	for boards, puzzle := range map[int]model.Puzzle{181440: textbook(t), 360: puzzleOf(t, "4 5 0/1 2 3", "1 2 3/4 5 0")} {
		m, err := atlas.NewMap(puzzle)
		if err != nil || len(m.Places) != boards {
			t.Fatalf("want %d boards, got %v", boards, err)
		}
		for dot := 0; dot < boards; dot += boards / 60 {
			board, place := m.Board(atlas.Dot(dot)), m.Places[dot]
			a := float64(study.Distance(t.Context(), model.Puzzle{Start: board, Goal: puzzle.Start}))
			b := float64(study.Distance(t.Context(), model.Puzzle{Start: board, Goal: puzzle.Goal}))
			c := float64(m.Shortest)
			if math.Abs(float64(place.X)-(a-b+c)/2) > 0.5 || math.Abs(float64(place.Y)-(a+b-c)/2) > 0.5 {
				t.Errorf("%v is %g from the start and %g from the goal, but stands at %v", board, a, b, place)
			}
		}
	}
}

func TestEveryAlgorithmColoursTheBoardsThatItExpands(t *testing.T) {
	puzzle := puzzleOf(t, "4 1 2/5 3 0", "1 2 3/4 5 0")
	for _, algorithm := range solver.Algorithms() {
		method := study.MethodOf(solver.Options{Algorithm: algorithm})
		result, solveErr := solver.Solve(t.Context(), puzzle, method.Options())
		record, err := trace.Replay(t.Context(), puzzle, method.Options(), result)
		if err := errors.Join(solveErr, err); err != nil {
			t.Fatal(algorithm, err)
		}
		s, err := atlas.SpreadOf(t.Context(), record)
		if err != nil {
			t.Fatal(algorithm, err)
		}
		boards, expanded, options := map[int32]model.Board{}, map[model.Board]bool{}, method.Options()
		options.Algorithm = s.Result.Algorithm
		options.Observer = func(e solver.Event) {
			switch e.Kind {
			case solver.RootAdded:
				boards[e.Node] = [...]model.Board{puzzle.Start, puzzle.Goal}[e.Side]
			case solver.Kept, solver.Replaced:
				boards[e.Node], _ = boards[e.Parent].Move(e.Move)
			case solver.BackedUp:
				boards[e.Node] = boards[e.Other]
			case solver.Expanded:
				expanded[boards[e.Node]] = true
			}
		}
		if _, err := solver.Solve(t.Context(), puzzle, options); err != nil {
			t.Fatal(err)
		}
		for dot := range atlas.Dot(len(s.Map.Places)) {
			if step, _ := s.ExpandedAt(dot); (step > 0) != expanded[s.Map.Board(dot)] {
				t.Errorf("%s: %v is coloured at step %d, which the search does not bear out", algorithm, s.Map.Board(dot), step)
			}
		}
	}
}
