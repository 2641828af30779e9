package model_test

import (
	"fmt"
	"log"

	"slidewise/model"
)

func Example() {
	size := model.Size{Rows: 3, Cols: 3}
	start, err := model.NewBoard(size, []int{2, 3, 4, 1, 5, model.Blank, 7, 6, 8})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(model.Puzzle{Start: start, Goal: model.BlankLast.Board(size)}.Solvable())
	fmt.Println(start.Move(model.Up))
	fmt.Println(start.Rank())
	// Output:
	// true
	// 2 3 0/1 5 4/7 6 8 true
	// 92306 true
}
