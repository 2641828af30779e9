package heuristic

import (
	"context"
	"fmt"
	"strings"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

// Dominance sets a heuristic against the built-in ones that are admissible, Zero aside.
// One dominates another if it is lower on no board, and higher on some.
type Dominance struct {
	Dominates, DominatedBy, Equals []solver.Heuristic
}

// rival is a built-in heuristic, and how it has stood to the audited one so far.
type rival struct {
	heuristic     solver.Heuristic
	estimator     *solver.Estimator
	lower, higher bool // on some board
}

type rivals []*rival

func newRivals(ctx context.Context, puzzle model.Puzzle, audited solver.Heuristic) (all rivals, err error) {
	for _, h := range solver.Heuristics() {
		if h == audited || h == solver.Zero || !h.Admissible() || !(study.Method{Heuristic: h}).Fits(puzzle) {
			continue
		}
		estimator, err := solver.EstimatorFor(ctx, puzzle, h)
		if err != nil {
			return nil, err
		}
		all = append(all, &rival{heuristic: h, estimator: estimator})
	}
	return all, nil
}

func (all rivals) compare(s Sample) {
	for _, r := range all {
		if !r.lower || !r.higher {
			h, _ := r.estimator.H(s.Board) // only a formula can fail
			r.lower, r.higher = r.lower || h < s.H, r.higher || h > s.H
		}
	}
}

func (all rivals) verdict() (d Dominance) {
	for _, r := range all {
		switch {
		case r.lower && r.higher:
		case r.lower:
			d.Dominates = append(d.Dominates, r.heuristic)
		case r.higher:
			d.DominatedBy = append(d.DominatedBy, r.heuristic)
		default:
			d.Equals = append(d.Equals, r.heuristic)
		}
	}
	return d
}

// spaced lists heuristics in one cell of a Row.
func spaced(heuristics []solver.Heuristic) string { return strings.Trim(fmt.Sprint(heuristics), "[]") }
