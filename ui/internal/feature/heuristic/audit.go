package heuristic

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

// Sample is a board with its estimate and its true distance, which is the least cost of a solution.
type Sample struct {
	Board    model.Board
	H        float64
	Distance int
}

// Report is a heuristic's record over every board that can reach a goal.
type Report struct {
	Heuristic           solver.Heuristic
	Goal                model.Board
	Cost                model.Cost
	Boards              int
	MeanH, MeanDistance float64
	Counts              [][]int // of boards, by distance and then h, rounded up
	Fractions           bool    // whether any h has one

	Overestimates     int    // boards on which h is above the distance
	Over              Sample // one of them that is nearest the goal
	InconsistentMoves int    // moves over which h falls by more than they cost
	From, To          Sample // one of those

	Dominance
}

// CanAudit reports whether boards of a size are few enough to visit them all.
func CanAudit(size model.Size) bool { return study.HasCensus(size) }

// Audit sets a heuristic against the true distance of every board that can reach a puzzle's goal, on a size that
// CanAudit. From time to time it reports the share that is done.
func Audit(ctx context.Context, puzzle model.Puzzle, heuristic solver.Heuristic,
	report func(done float64)) (Report, error) {
	if size := puzzle.Goal.Size(); !CanAudit(size) {
		return Report{}, fmt.Errorf("an audit visits every board, so it goes up to %d cells, and %v has %d",
			study.MaxCensusCells, size, size.Cells())
	}
	estimator, err := solver.EstimatorFor(ctx, puzzle, heuristic)
	if err != nil {
		return Report{}, err
	}
	rivals, err := newRivals(ctx, puzzle, heuristic)
	if err != nil {
		return Report{}, err
	}
	walk := model.NewWalk(puzzle.Goal)
	distances := walk.Cheapest(puzzle.Cost)
	r := Report{
		Heuristic: heuristic, Goal: puzzle.Goal, Cost: puzzle.Cost,
		Boards: len(distances), Counts: make([][]int, slices.Max(distances)+1),
	}
	samples := make([]Sample, 0, r.Boards)
	for i, board := range walk.Boards {
		h, err := estimator.H(board)
		if err != nil || ctx.Err() != nil {
			return Report{}, cmp.Or(err, ctx.Err())
		}
		sample := Sample{board, h, int(distances[i])}
		samples = append(samples, sample)
		rivals.compare(sample)
		r.count(sample)
		for _, next := range walk.Next[i] { // each move is judged once both of its boards have their h
			if next != model.NoBoard && int(next) < i {
				r.checkMove(sample, samples[next])
				r.checkMove(samples[next], sample)
			}
		}
		if i%4096 == 0 {
			report(float64(i) / float64(r.Boards))
		}
	}
	r.MeanH, r.MeanDistance = r.MeanH/float64(r.Boards), r.MeanDistance/float64(r.Boards)
	r.Dominance = rivals.verdict()
	return r, nil
}

func (r *Report) count(s Sample) {
	h := int(math.Ceil(s.H))
	r.Fractions = r.Fractions || float64(h) != s.H
	for len(r.Counts[s.Distance]) <= h {
		r.Counts[s.Distance] = append(r.Counts[s.Distance], 0)
	}
	r.Counts[s.Distance][h]++
	r.MeanH, r.MeanDistance = r.MeanH+s.H, r.MeanDistance+float64(s.Distance)
	if h > s.Distance {
		r.Overestimates++
		if r.Overestimates == 1 || s.Distance < r.Over.Distance {
			r.Over = s
		}
	}
}

func (r *Report) checkMove(from, to Sample) {
	if math.Round(1000*(from.H-to.H)) > 1000*float64(r.Cost.Between(from.Board, to.Board)) {
		r.InconsistentMoves++
		if r.InconsistentMoves == 1 {
			r.From, r.To = from, to
		}
	}
}

// Row gives the report's figures.
func (r Report) Row() study.Row {
	over, inconsistent := r.Overestimates > 0, r.InconsistentMoves > 0
	return study.Row{
		{Name: "heuristic", Value: r.Heuristic}, {Name: "goal", Value: r.Goal.String()}, {Name: "boards", Value: r.Boards},
		{Name: "mean_h", Value: study.Rounded(r.MeanH, 3)}, {Name: "mean_distance", Value: study.Rounded(r.MeanDistance, 3)},
		{Name: "admissible", Value: !over}, {Name: "overestimates", Value: r.Overestimates},
		{Name: "consistent", Value: !inconsistent}, {Name: "inconsistent_moves", Value: r.InconsistentMoves},
		{Name: "counterexample", Value: study.Optional(over, r.Over.Board.String())},
		{Name: "inconsistent_from", Value: study.Optional(inconsistent, r.From.Board.String())},
		{Name: "inconsistent_to", Value: study.Optional(inconsistent, r.To.Board.String())},
		{Name: "dominates", Value: spaced(r.Dominates)}, {Name: "dominated_by", Value: spaced(r.DominatedBy)},
		{Name: "equals", Value: spaced(r.Equals)},
	}
}
