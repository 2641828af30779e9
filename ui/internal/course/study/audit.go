package study

import (
	"context"
	"fmt"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/words"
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

	Overestimates int    // boards on which h is above the distance
	Over          Sample // one of them that is nearest the goal
	Jumps         int    // moves over which h falls by more than 1
	From, To      Sample // one of those
}

// Audit sets a heuristic against the true distance of every solvable board, up to MaxCensusCells.
func Audit(ctx context.Context, goal model.Board, heuristic solver.Heuristic) (Report, error) {
	if size := goal.Size(); size.Cells() > MaxCensusCells {
		return Report{}, fmt.Errorf("an audit visits every board, so it goes up to %d cells, and %v has %d", MaxCensusCells, size, size.Cells())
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
					r.judge(sample, Sample{next, h, distance - 1})
					r.judge(Sample{next, h, distance - 1}, sample)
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
		if r.Overestimates++; r.Overestimates == 1 {
			r.Over = s
		}
	}
}

func (r *Report) judge(from, to Sample) {
	if from.H > to.H+1 {
		if r.Jumps++; r.Jumps == 1 {
			r.From, r.To = from, to
		}
	}
}

// Admissibility gives the verdict on whether h ever overestimates.
func (r Report) Admissibility() string {
	if r.Overestimates == 0 {
		return "Admissible: it never overestimates."
	}
	return fmt.Sprintf("Not admissible: it overestimates on %s.", words.Count(r.Overestimates, "board"))
}

// Consistency gives the verdict on whether h ever falls faster than the moves made.
func (r Report) Consistency() string {
	if r.Jumps == 0 {
		return "Consistent: no move lowers h by more than 1."
	}
	return fmt.Sprintf("Not consistent: one move can lower h from %d to %d.", r.From.H, r.To.H)
}

// WhyInadmissible explains the board Over.
func (r Report) WhyInadmissible() string {
	return fmt.Sprintf("Here h is %d, but the goal is only %s away.", r.Over.H, words.Count(r.Over.Distance, "move"))
}

// WhyInconsistent explains the board From.
func (r Report) WhyInconsistent() string {
	tile := r.From.Board.Tile(r.To.Board.Cell(model.Blank))
	return fmt.Sprintf("Here h is %d. Slide tile %d, which is one move, and h falls to %d.", r.From.H, tile, r.To.H)
}
