package solver_test

import (
	"context"
	"fmt"
	"log"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
)

func ExampleSolve() {
	start, err := notation.ParseBoard("2 8 3/1 6 4/7 x 5", notation.Options{})
	if err != nil {
		log.Fatal(err)
	}
	puzzle := model.Puzzle{Start: start, Goal: model.Spiral.Board(start.Size())}
	result, err := solver.Solve(context.Background(), puzzle, solver.Options{Algorithm: solver.AStar, Heuristic: solver.Misplaced})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Status, notation.FormatMoves(result.Moves), result.Optimal, result.Expanded)
	// Output: solved uuldr true 6
}

func ExampleEstimator() {
	goal := model.BlankLast.Board(model.Size{Rows: 2, Cols: 3})
	estimator, err := solver.NewEstimator(context.Background(), goal, solver.Manhattan)
	if err != nil {
		log.Fatal(err)
	}
	estimate := estimator.Estimate(goal.Swap(0, 2))
	fmt.Println(estimate.H, estimate.Shares)
	// Output: 4 [2 0 2 0 0 0]
}
