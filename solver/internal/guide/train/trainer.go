package main

import (
	"context"
	"math"
	"math/rand/v2"

	"slidewise/model"
	"slidewise/solver/internal/guide"
	"slidewise/solver/internal/suboptimal"
)

const (
	beamWidth = 15
	beamDepth = 2000
	maxStray  = 5 // random moves off the beam's path, so that the guide also learns what the beam should avoid
	lookAhead = 3 // moves
	// rate is the most that a weight changes in a round. At three times this, training diverges.
	rate = 0.12 * guide.Unit
	// caution slows a weight's first changes.
	caution = 1000 * guide.Unit * guide.Unit
	// The weights that are kept are an average over about the last 1/averaged of the rounds.
	averaged = 8
)

// sides are drawn from for the rows and the columns of a board. Training on larger boards made the guide worse
// even on those, and training on narrower ones made it worse on the rest.
var sides = []int{4, 5, 5, 6, 6, 6, 7, 7, 8}

// trainer learns by temporal differences: a board should be worth as much as the best
// board a few moves on, plus those moves.
type trainer struct {
	rng              *rand.Rand
	rounds           int
	tables           guide.Tables
	weights, average []float64
	squares          []float64 // the sum of each weight's squared pulls, by which its steps shrink (AdaGrad)
}

func newTrainer() *trainer {
	t := &trainer{rng: rand.New(rand.NewPCG(1, 1))}
	for _, weight := range guide.Untrained() {
		t.weights = append(t.weights, float64(weight))
		t.average, t.squares = append(t.average, 0), append(t.squares, caution)
	}
	return t
}

// round solves one random puzzle and learns from the boards near its path.
func (t *trainer) round() {
	t.tables.Set(rounded(t.weights))
	puzzle := t.randomPuzzle()
	beam := suboptimal.Beam{Puzzle: puzzle, Width: beamWidth, Depth: beamDepth, Tables: &t.tables,
		Work: new(suboptimal.Work)}
	moves, _ := beam.Run(context.Background())
	t.rounds++
	for i, whole := range t.pulls(puzzle, moves) {
		// Some processors fuse a product with a sum and round them once. A conversion to float64 forbids that.
		pull := float64(whole)
		t.squares[i] += float64(pull * pull)
		t.weights[i] += float64(rate*pull) / math.Sqrt(t.squares[i])
		t.average[i] += float64((t.weights[i] - t.average[i]) * min(1, averaged/float64(t.rounds)))
	}
}

// randomPuzzle mostly has the blank's home in a corner, as most people do.
func (t *trainer) randomPuzzle() model.Puzzle {
	goal := model.BlankLast.Board(model.Size{Rows: sides[t.rng.IntN(len(sides))], Cols: sides[t.rng.IntN(len(sides))]})
	if t.rng.IntN(3) == 0 {
		goal = model.Random(goal, t.rng)
	}
	return model.Puzzle{Start: model.Random(goal, t.rng), Goal: goal}
}

// pulls returns, for each weight, how much too low the boards that have it were judged, in all.
func (t *trainer) pulls(puzzle model.Puzzle, moves []model.Move) []int64 {
	g := guide.New(&t.tables, puzzle.Goal)
	onPath, near := newWalker(g, puzzle), newWalker(g, puzzle)
	pulls, total := make([]int64, len(t.weights)), int64(0)
	var terms []int16
	for _, move := range moves {
		onPath.move(move)
		near.goTo(onPath)
		for range t.rng.IntN(maxStray + 1) {
			near.move(model.Move(t.rng.IntN(4)))
		}
		tooLow := int64(near.bestChange(lookAhead, -1))
		terms, total = g.Terms(terms[:0], near.board), total+tooLow
		for _, term := range terms {
			pulls[term] += tooLow
		}
	}
	// A board's value is reckoned from the goal's.
	for _, term := range g.Terms(terms[:0], onPath.goal) {
		pulls[term] -= total
	}
	return pulls
}

func rounded(weights []float64) []int16 {
	whole := make([]int16, len(weights))
	for i, weight := range weights {
		whole[i] = int16(min(max(math.Round(weight), math.MinInt16), math.MaxInt16))
	}
	return whole
}
