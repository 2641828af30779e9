package study

import (
	"context"
	"fmt"

	"slidewise/model"
	"slidewise/solver"
)

// Sample is a board with its estimate and its true distance.
type Sample struct {
	Board       model.Board
	H, Distance int
}

// Report is a heuristic's record over every board that can reach a goal.
type Report struct {
	Heuristic           solver.Heuristic
	Goal                model.Board
	Boards              int
	MeanH, MeanDistance float64
	Counts              [][]int // of boards, by distance and then h

	Overestimates     int    // boards on which h is above the distance
	Over              Sample // one of them that is nearest the goal
	InconsistentMoves int    // moves over which h falls by more than 1
	From, To          Sample // one of those
}

// CanAudit reports whether boards of a size are few enough to visit them all.
func CanAudit(size model.Size) bool { return hasCensus(size) }

// Audit sets a heuristic against the true distance of every solvable board, on a size that CanAudit.
func Audit(ctx context.Context, goal model.Board, heuristic solver.Heuristic) (Report, error) {
	if size := goal.Size(); !CanAudit(size) {
		return Report{}, fmt.Errorf("an audit visits every board, so it goes up to %d cells, and %v has %d", maxCensusCells, size, size.Cells())
	}
	estimator, err := solver.NewEstimator(ctx, goal, heuristic)
	if err != nil {
		return Report{}, err
	}
	census := censusOf(goal)
	r := Report{Heuristic: heuristic, Goal: goal, Boards: census.boards, Counts: make([][]int, len(census.layers))}
	// A board's neighbours lie one layer nearer or farther, so each move is judged from its farther end.
	var nearer map[model.Board]int
	for distance, layer := range census.layers {
		if err := ctx.Err(); err != nil {
			return Report{}, err
		}
		values := make(map[model.Board]int, len(layer))
		for _, board := range layer {
			sample := Sample{board, estimator.H(board), distance}
			values[board] = sample.H
			r.count(sample)
			for move := model.Up; move <= model.Right; move++ {
				next, _ := board.Move(move)
				if h, isNearer := nearer[next]; isNearer {
					r.checkMove(sample, Sample{next, h, distance - 1})
					r.checkMove(Sample{next, h, distance - 1}, sample)
				}
			}
		}
		nearer = values
	}
	r.MeanH, r.MeanDistance = r.MeanH/float64(r.Boards), r.MeanDistance/float64(r.Boards)
	return r, nil
}

func (r *Report) count(s Sample) {
	for len(r.Counts[s.Distance]) <= s.H {
		r.Counts[s.Distance] = append(r.Counts[s.Distance], 0)
	}
	r.Counts[s.Distance][s.H]++
	r.MeanH, r.MeanDistance = r.MeanH+float64(s.H), r.MeanDistance+float64(s.Distance)
	if s.H > s.Distance {
		r.Overestimates++
		if r.Overestimates == 1 {
			r.Over = s
		}
	}
}

func (r *Report) checkMove(from, to Sample) {
	if from.H > to.H+1 {
		r.InconsistentMoves++
		if r.InconsistentMoves == 1 {
			r.From, r.To = from, to
		}
	}
}
