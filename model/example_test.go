package model_test

import (
	"encoding/json"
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

func ExampleBoard_MarshalText() {
	var puzzle model.Puzzle
	if err := json.Unmarshal([]byte(`{"Start": "1 2 3/4 0 5", "Goal": "1 2 3/4 5 0"}`), &puzzle); err != nil {
		log.Fatal(err)
	}
	puzzle.Start, _ = puzzle.Start.Move(model.Up)
	data, err := json.Marshal(puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(puzzle.Start.Size(), string(data))
	// Output: 2×3 {"Start":"1 0 3/4 2 5","Goal":"1 2 3/4 5 0"}
}
