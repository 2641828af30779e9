package practice

import (
	"context"
	"fmt"
	"strings"

	"slidewise/model"
	"slidewise/ui/internal/words"
)

func askParity(_ context.Context, d *dealer) ([]Question, error) {
	goal := []model.Board{
		model.BlankLast.Board(model.Size{Rows: 2, Cols: 3}), usualGoal,
		model.BlankLast.Board(model.Size{Rows: 3, Cols: 4}),
	}[d.Level-1]
	questions := []Question{inversions(d.puzzle(goal))}
	for i := range 3 {
		if d.Level == len(Levels) && i == 2 { // whose own count is odd
			goal = model.Spiral.Board(square)
		}
		questions = append(questions, reachable(d.puzzle(goal)))
	}
	if d.Level == len(Levels) {
		questions[1].Facts = "Mind the board’s width."
	}
	return questions, nil
}

const whatIsAnInversion = "Read the tiles row by row, without the blank. " +
	"An inversion is a pair whose larger tile comes first."

// smallerAfter counts, by cell, the inversions that each tile begins.
func smallerAfter(board model.Board) []float64 {
	tiles := board.Tiles()
	counts := make([]float64, len(tiles))
	for cell, tile := range tiles {
		for _, later := range tiles[cell+1:] {
			if later != model.Blank && later < tile {
				counts[cell]++
			}
		}
	}
	return counts
}

// sumOf writes "2 + 1 + 3 = 6", without the shares that are 0.
func sumOf(shares []float64) string {
	var terms []string
	total := 0.0
	for _, share := range shares {
		if share > 0 {
			terms, total = append(terms, fmt.Sprint(share)), total+share
		}
	}
	if len(terms) < 2 {
		return fmt.Sprint(total)
	}
	return fmt.Sprintf("%s = %g", strings.Join(terms, " + "), total)
}

func inversions(puzzle model.Puzzle) Question {
	board := puzzle.Start
	return Question{
		Text: "How many inversions does this board have?", Rule: whatIsAnInversion,
		Picture: Picture{Boards: []Card{{Board: board}}},
		worked:  Picture{Boards: []Card{{Board: board, Shares: smallerAfter(board)}}},
		right:   words.Number(board.Inversions()),
		why:     fmt.Sprintf("Each tile shows how many smaller ones come after it: %s.", sumOf(smallerAfter(board))),
		whyNot: func(given string) string {
			if given == words.Number(board.Inversions()+board.Cell(model.Blank)) {
				return "You get " + given + " if you count the blank as 0. It is not a tile, so leave it out."
			}
			return "It is not " + given + ". For each tile, count the smaller ones that come after it, " +
				"and add those up."
		},
	}
}

func reachable(puzzle model.Puzzle) Question {
	start, hint := puzzle.Start, "Count the inversions"
	if words.EvenWidth(start) {
		hint += ", and since the width is even, add the blank’s row"
	}
	hint += ". The start can reach the goal if both counts are even, or both are odd."
	q := Question{
		Text: "Can the start reach the goal?", Rule: hint, Choices: []string{"Yes", "No"}, right: "No",
		Picture: Picture{Boards: []Card{{Board: start, Name: "Start"}}, Goal: puzzle.Goal},
		worked: Picture{
			Boards: []Card{{Board: start, Name: "Start", Shares: smallerAfter(start)}},
			Goal:   puzzle.Goal, GoalShares: smallerAfter(puzzle.Goal),
		},
		why: fmt.Sprintf("Each tile shows how many smaller ones come after it: %s. %s",
			sumOf(smallerAfter(start)), words.ParityVerdict(puzzle)),
		whyNot: func(string) string { return sentences(whatIsAnInversion, hint) },
	}
	if puzzle.Solvable() {
		q.right = "Yes"
	}
	return q
}
