package workspace

import (
	"cmp"
	"context"
	"slices"

	"slidewise/model"
	"slidewise/model/notation/answers"
	"slidewise/solver"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/words"
)

// Outcome is a finished search, or the user's own moves, with what it takes to show it.
// Its methods take a nil Outcome for none.
type Outcome struct {
	solver.Result
	Puzzle    model.Puzzle
	Checked   *study.Verdict    // set if the moves are the user's, which need not reach the goal
	Shortest  int               // the least cost, for an answer not known to have it; or study.Unknown
	Path      []model.Board     // the start, then the board after each move
	G         []int             // what the moves to each of Path cost
	H         []float64         // the heuristic's value for each of Path, or Manhattan's if there is none
	Distances []int             // the least cost to the goal from each of Path, or nil if they are not known
	Estimator *solver.Estimator // gives H
	Err       error             // why the search could not begin
	Hidden    bool              // there are moves, but answers are hidden

	searched *Outcome // set if Moves is another shortest solution than the search's own
	memory   int64    // the limit that the search ran under
}

// HasPath reports whether there are moves to step through, a search's or the user's.
func (o *Outcome) HasPath() bool { return o != nil && o.Status == solver.Solved }

// Stuck reports whether the search is a climb that got stuck. Its moves lead to the board on which it did.
func (o *Outcome) Stuck() bool { return o != nil && o.Cause == solver.Stuck }

// SolvedBySearch reports whether those moves are a search's own.
func (o *Outcome) SolvedBySearch() bool { return o.HasPath() && o.Checked == nil }

// TwoSided reports whether the search grew a tree from each end.
func (o *Outcome) TwoSided() bool { return o != nil && o.Algorithm.Traits().Sides == 2 }

// WhyStopped says why the search, which had these options, ended with no solution.
func (o *Outcome) WhyStopped(options solver.Options) string {
	options.MaxMemory = o.memory
	return words.WhyStopped(o.Result, options) + "."
}

// solve runs off the workspace's goroutine.
func solve(ctx context.Context, puzzle model.Puzzle, options solver.Options) *Outcome {
	options.CountDepths = true
	result, err := solver.Solve(ctx, puzzle, options)
	if err != nil {
		return &Outcome{Err: err}
	}
	outcome := Describe(ctx, puzzle, result)
	outcome.memory = options.MaxMemory
	if result.Status == solver.Solved && !result.Optimal && options.Algorithm != solver.Auto { // which has tried harder already
		outcome.Shortest = study.Distance(ctx, puzzle)
	}
	switch {
	case result.Optimal:
	case outcome.Shortest == result.Cost:
		outcome.countDown()
	case result.Algorithm.Informed():
		outcome.Distances = study.DistancesAlong(ctx, outcome.Path, puzzle)
	}
	return outcome
}

// CheckMoves judges the user's moves within some limits, for Replay. It is slow work.
func CheckMoves(ctx context.Context, puzzle model.Puzzle, answer answers.Answer, letters study.Letters,
	limits solver.Options) (*Outcome, error) {
	verdict := study.VerifyAnswer(ctx, puzzle, answer, letters, limits)
	outcome := Describe(ctx, puzzle, solver.Result{Status: solver.Solved, Moves: verdict.Moves,
		Cost: puzzle.Cost.Along(puzzle.Start, verdict.Moves)})
	outcome.Checked = &verdict
	return outcome, outcome.Err
}

// Describe works out what it takes to show a result. It is slow work.
func Describe(ctx context.Context, puzzle model.Puzzle, result solver.Result) *Outcome {
	outcome := &Outcome{Result: result, Puzzle: puzzle, Shortest: study.Unknown}
	if result.Expanded == 0 && result.Status == solver.Stopped && !result.GaveUp() {
		return outcome
	}
	// A Stop that comes this late must not cost the user the answer.
	heuristic := cmp.Or(result.BeganWith, result.Heuristic, solver.Manhattan)
	estimator, err := solver.EstimatorFor(context.WithoutCancel(ctx), puzzle, heuristic)
	if err != nil {
		return &Outcome{Err: err}
	}
	outcome.Estimator = estimator
	if result.Status == solver.Solved || outcome.Stuck() {
		outcome.follow(puzzle.Start)
	}
	if result.Optimal {
		outcome.countDown()
	}
	return outcome
}

// countDown gives the distances along a path that is shortest.
func (o *Outcome) countDown() {
	for made := range o.Path {
		o.Distances = append(o.Distances, o.Cost-o.G[made])
	}
}

// follow works out the boards along the moves, with their costs and estimates.
func (o *Outcome) follow(start model.Board) {
	o.Path, o.G, o.H = start.Path(o.Moves), []int{0}, nil
	for made, board := range o.Path {
		if made > 0 {
			o.G = append(o.G, o.G[made-1]+o.Puzzle.Cost.Between(o.Path[made-1], board))
		}
		h, _ := o.Estimator.H(board) // a formula that fails is 0 here, and its search or audit says why
		o.H = append(o.H, h)
	}
}

// IsShortest reports whether the moves are a search's, and known to cost the least. As a rule they are then the fewest.
func (o *Outcome) IsShortest() bool {
	return o.SolvedBySearch() && (o.Optimal || o.Shortest == o.Cost)
}

// Original returns the outcome with the search's own solution.
func (o *Outcome) Original() *Outcome {
	if o != nil && o.searched != nil {
		return o.searched
	}
	return o
}

// MeetsAt reports whether the two sides of the search met on the board after that many moves.
func (o *Outcome) MeetsAt(move int) bool {
	return o.TwoSided() && o.searched == nil && o.Meeting == move
}

// Along returns the outcome with another solution of the same length.
func (o *Outcome) Along(start model.Board, moves []model.Move) *Outcome {
	if slices.Equal(moves, o.Moves) {
		return o
	}
	other := *o
	other.searched, other.Moves = o, moves
	other.follow(start)
	return &other
}
