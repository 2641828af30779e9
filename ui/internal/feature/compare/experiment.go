package compare

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

const (
	// DefaultBoards is how many boards of each depth the textbook uses.
	DefaultBoards = 100
	// DefaultDepth is the textbook's greatest depth.
	DefaultDepth = 24
	// experimentNodes ends one search of an experiment. A count, unlike a time, ends it at the same place on every machine.
	experimentNodes = 3_000_000
)

// Plan describes an experiment. The same plan gives the same figures.
type Plan struct {
	Goal    model.Board
	Cost    model.Cost
	Methods []study.Method
	Limits  solver.Options
	Depths  []int // rising; each is a board's fewest moves, whatever the cost
	Boards  int   // of each depth
	Seed    uint64
}

// EvenDepths lists 2, 4, 6… up to a depth, or as far as boards go for the goal.
func EvenDepths(goal model.Board, most int) []int {
	var depths []int
	for depth := 2; depth <= min(most, study.MaxDepth(goal)); depth += 2 {
		depths = append(depths, depth)
	}
	return depths
}

// Mean is what one method cost, on average, at one depth.
type Mean struct {
	study.Method
	Depth                                            int
	Length, PathCost, Expanded, Generated, Branching float64
	// Stopped says what limit a search met, here or at a lesser depth. There are then no figures.
	Stopped solver.Cause
}

// Table is an experiment, as far as it has got.
type Table struct {
	Plan
	Means []Mean // by depth, then method
}

// At returns the mean for a depth and a method, given by their places in the plan, if it is done.
func (t Table) At(depth, method int) (Mean, bool) {
	if i := depth*len(t.Methods) + method; i < len(t.Means) {
		return t.Means[i], true
	}
	return Mean{}, false
}

// Done returns the share of the table that is filled in.
func (t Table) Done() float64 {
	return float64(len(t.Means)) / float64(max(1, len(t.Depths)*len(t.Methods)))
}

// Experiment solves random boards of each depth by each method. It reports a copy of the table as it fills.
func Experiment(ctx context.Context, plan Plan, report func(Table)) (Table, error) {
	table, stopped := Table{Plan: plan}, map[study.Method]solver.Cause{}
	report(table)
	for _, depth := range plan.Depths {
		// A source for each depth, so that its boards do not depend on the other depths.
		boards, err := study.AtDepth(ctx, plan.Goal, depth, plan.Boards, rand.New(rand.NewPCG(plan.Seed, uint64(depth))))
		if err != nil {
			return table, err
		}
		for _, method := range plan.Methods {
			mean := Mean{Stopped: stopped[method]}
			if mean.Stopped == "" {
				mean, err = meanOf(ctx, plan, method, boards, depth)
				if err != nil {
					return table, err
				}
			}
			mean.Method, mean.Depth, stopped[method] = method, depth, mean.Stopped
			table.Means = append(slices.Clip(table.Means), mean)
			report(table)
		}
	}
	return table, nil
}

func meanOf(ctx context.Context, plan Plan, method study.Method, boards []model.Board, depth int) (Mean, error) {
	options := method.Within(plan.Limits)
	options.MaxExpanded = experimentNodes
	requests := make([]solver.Request, len(boards))
	for i, board := range boards {
		puzzle := model.Puzzle{Start: board, Goal: plan.Goal, Cost: plan.Cost}
		requests[i] = solver.Request{Puzzle: puzzle, Options: options}
	}
	var mean Mean
	each := make([]Mean, len(boards)) // added up in order, so that rounding does not depend on timing
	err := solver.SolveEach(ctx, requests, func(i int, result solver.Result) bool {
		if result.Status == solver.Stopped {
			mean.Stopped = result.Cause
		}
		each[i] = Mean{
			Length: float64(len(result.Moves)), Expanded: float64(result.Expanded), Generated: float64(result.Generated),
			PathCost: float64(result.Cost), Branching: branchingFactor(result.Generated, depth),
		}
		return mean.Stopped == ""
	})
	if err := cmp.Or(err, ctx.Err()); err != nil || mean.Stopped != "" {
		return mean, err
	}
	for _, one := range each {
		mean.Length, mean.Expanded = mean.Length+one.Length, mean.Expanded+one.Expanded
		mean.Generated, mean.Branching = mean.Generated+one.Generated, mean.Branching+one.Branching
		mean.PathCost += one.PathCost
	}
	n := float64(len(each))
	return Mean{
		Length: mean.Length / n, PathCost: mean.PathCost / n,
		Expanded: mean.Expanded / n, Generated: mean.Generated / n, Branching: mean.Branching / n,
	}, nil
}
