package words

import (
	"fmt"
	"strconv"
	"strings"

	"slidewise/model"
)

// Passage is a paragraph under a heading.
type Passage struct{ Heading, Text string }

// WhyParity proves from its own inversions that a puzzle can or cannot be solved.
func WhyParity(puzzle model.Puzzle) []Passage {
	return []Passage{
		{"Count the inversions", "Read the tiles row by row, without the blank. " +
			"An inversion is a pair whose larger tile comes first. " + inversionList(puzzle.Start)},
		{"What a move can change", parityRule(puzzle.Start)},
		{"Compare with the goal", ParityVerdict(puzzle)},
	}
}

// inversionList names the pairs, or for a board with too many, adds them up tile by tile.
func inversionList(board model.Board) string {
	const mostPairs = 28 // all that a 3×3 board can have
	var pairs, sums []string
	tiles := board.Tiles()
	for i, tile := range tiles {
		before := len(pairs)
		for _, later := range tiles[i+1:] {
			if later != model.Blank && later < tile {
				pairs = append(pairs, fmt.Sprintf("%d>%d", tile, later))
			}
		}
		if tile != model.Blank {
			sums = append(sums, strconv.Itoa(len(pairs)-before))
		}
	}
	switch {
	case len(pairs) == 0:
		return "The start has none."
	case len(pairs) <= mostPairs:
		return fmt.Sprintf("The start has %d: %s.", len(pairs), strings.Join(pairs, ", "))
	}
	return fmt.Sprintf("Counting the smaller tiles after each one, the start has %s = %s.",
		strings.Join(sums, " + "), Number(len(pairs)))
}

func parityRule(board model.Board) string {
	const sideways = "A sideways move keeps the tiles in the same order. "
	others := Count(board.Size().Cols-1, "other")
	if EvenWidth(board) {
		return sideways + fmt.Sprintf("A move up or down carries one tile past %s, "+
			"so the inversions change by an odd number, and the blank’s row changes by 1. ", others) +
			"If their sum is even it stays even, and if odd it stays odd."
	}
	return sideways + fmt.Sprintf("A move up or down carries one tile past %s, "+
		"so the inversions change by an even number. ", others) +
		"An even count stays even, and an odd count stays odd."
}

// ParityVerdict compares the start's parity with the goal's.
func ParityVerdict(puzzle model.Puzzle) string {
	verdict := "They differ, so no moves can lead from one to the other."
	if puzzle.Solvable() {
		verdict = "They agree, and boards that agree can always be slid into each other."
	}
	return fmt.Sprintf("The start has %s. The goal has %s. %s",
		ParitySum(puzzle.Start), ParitySum(puzzle.Goal), verdict)
}

// ParitySum counts what no move can change between odd and even.
func ParitySum(board model.Board) string {
	inversions := board.Inversions()
	if !EvenWidth(board) {
		return fmt.Sprintf("%s, which is %s", Count(inversions, "inversion"), oddOrEven(inversions))
	}
	row := blankRow(board)
	return fmt.Sprintf("%s and its blank in row %d from the top: %s + %d = %s, which is %s",
		Count(inversions, "inversion"), row, Number(inversions), row, Number(inversions+row), oddOrEven(inversions+row))
}

// EvenWidth reports whether a board has an even number of columns, so that the row of its blank counts.
func EvenWidth(board model.Board) bool { return board.Size().Cols%2 == 0 }

func blankRow(board model.Board) int { return board.Cell(model.Blank)/board.Size().Cols + 1 }

func oddOrEven(n int) string { return [...]string{"even", "odd"}[n%2] }

// CheckTheCopy comes before any proof that a board cannot be solved, since a slip is the likeliest cause.
const CheckTheCopy = "If you copied it, check each tile and the goal: " +
	"two swapped tiles are enough to make a board unsolvable."
