package model_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"slidewise/model"
)

func TestAPuzzleOfEverySizeSurvivesJSON(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	puzzles := []model.Puzzle{{}}
	for rows := model.MinSide; rows <= model.MaxSide; rows++ {
		for cols := model.MinSide; cols <= model.MaxSide; cols++ {
			goal := model.Spiral.Board(model.Size{Rows: rows, Cols: cols})
			puzzles = append(puzzles, model.Puzzle{Start: model.Random(goal, rng), Goal: goal})
		}
	}
	got := puzzles[1] // so that the zero Board has something to replace
	for _, want := range puzzles {
		data, err := json.Marshal(want)
		if err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal(data, &got); err != nil || got != want {
			t.Errorf("%s came back as %v, %v", data, got, err)
		}
	}
}

func TestBadTextIsRefusedAndLeavesTheBoard(t *testing.T) {
	before := model.BlankLast.Board(model.Size{Rows: 2, Cols: 3})
	for text, want := range map[string]string{
		"1 2/3 x":                 `row 2 of the board has "x", which is not a tile's number`,
		"1 2 3/4 0":               "the board's rows differ in length: row 1 has 3 and row 2 has 2",
		"1 2/3 0/":                "the board's rows differ in length: row 1 has 2 and row 3 has 0",
		"1 2/2 0":                 "tile 2 appears twice and 3 is missing",
		"1 2/-3 0":                "tile -3 does not belong among 4 cells, and 3 is missing",
		"1 2 3 0":                 "boards run from 2×2 to 10×10, not 1×4",
		" ":                       "boards run from 2×2 to 10×10, not 1×0",
		strings.Repeat("1 ", 101): "the board has more than 100 tiles: boards run from 2×2 to 10×10",
	} {
		board := before
		if err := board.UnmarshalText([]byte(text)); err == nil || err.Error() != want || board != before {
			t.Errorf("%q: got %v and the error %v, want %s", text, board, err, want)
		}
	}
}

func TestEveryMoveHasAName(t *testing.T) {
	for move, want := range map[model.Move]string{model.Up: "up", model.Right: "right", 4: "Move(4)", 255: "Move(255)"} {
		if got := move.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
