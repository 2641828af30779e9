package solver_test

import (
	"math"
	"testing"

	"slidewise/model"
	"slidewise/solver"
)

func TestEveryHeuristicAgainstEveryTrueDistance(t *testing.T) {
	goal := model.BlankLast.Board(threeByThree)
	distances := trueDistances(goal)
	overestimates := map[solver.Heuristic]int{solver.ManhattanWithBlank: 4650, solver.PairwiseConflict: 7, solver.MisplacedWithBlank: 78}
	for _, h := range available(threeByThree) {
		estimator, err := solver.NewEstimator(t.Context(), goal, h)
		if err != nil {
			t.Fatal(err)
		}
		over := 0
		for board, distance := range distances {
			estimate := estimator.Estimate(board)
			if estimate.H > float64(distance) {
				over++
			}
			for _, share := range estimate.Shares {
				estimate.H -= share
			}
			for _, group := range estimate.Groups {
				estimate.H -= float64(group.Moves)
			}
			if math.Abs(estimate.H) > 0.005 {
				t.Fatalf("%s on %v: the parts miss h by %g", h, board, estimate.H)
			}
		}
		// ManhattanByIndex needs four columns to overestimate.
		if over != overestimates[h] || h.Admissible() != (over == 0 && h != solver.ManhattanByIndex) {
			t.Errorf("%s overestimates on %d boards", h, over)
		}
	}
}

func TestUpdatingMoveByMoveAgreesWithStartingAfresh(t *testing.T) {
	for _, p := range []model.Puzzle{puzzle(t, hardest, "last"), puzzle(t, gentle, "last"), puzzle(t, "9 8 7 6 5/4 3 2 1 0", "spiral")} {
		for _, h := range available(p.Goal.Size()) {
			estimator, err := solver.NewEstimator(t.Context(), p.Goal, h)
			if err != nil {
				t.Fatal(err)
			}
			boards := []model.Board{p.Start}
			result := solve(t, p, solver.Options{Algorithm: solver.Greedy, Heuristic: h, MaxExpanded: 2000, Observer: func(e solver.Event) {
				if e.Kind == solver.Kept {
					board, _ := boards[e.Parent].Move(e.Move)
					boards = append(boards, board)
					if want, _ := estimator.H(board); e.H != want {
						t.Fatalf("%s on %v: %g, want %g", h, board, e.H, want)
					}
				}
			}})
			if result.Expanded == 0 {
				t.Fatalf("%v was not searched", p.Start)
			}
		}
	}
}
