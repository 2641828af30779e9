package solver

import (
	"cmp"
	"context"
	"errors"
	"time"

	"slidewise/model"
	"slidewise/solver/internal/shorten"
	"slidewise/solver/internal/suboptimal"
)

// Shortened is the Algorithm of an answer that Shorten has improved. It cannot be asked for.
const Shortened Algorithm = "shortened"

// mostShorteningBytes is all that Shorten's beams hold, however high the limit. They take minutes to grow so wide.
const mostShorteningBytes = 400 << 20

// Shorten looks for a shorter solution than a Solved result's, on every core, until the context ends, the Timeout
// passes or it has one that is proven shortest. Of the options it heeds only that, MaxMemory and Progress's Bytes.
//
// It returns the best, whose counts and time include the given result's, or else that
// result, perhaps with a higher LowerBound.
// It calls better, unless nil, with each gain, from one goroutine at a time.
// Unlike Solve's, its answer varies from run to run.
func Shorten(ctx context.Context, puzzle model.Puzzle, result Result, options Options,
	better func(Result)) (Result, error) {
	limits := Options{MaxMemory: options.MaxMemory, Timeout: options.Timeout, Progress: options.Progress}
	if err := cmp.Or(puzzle.Check(), limits.Check(), checkSolves(puzzle, result.Moves)); err != nil || result.Optimal {
		return result, err
	}
	if puzzle.Cost != model.UnitCost {
		return result, errors.New("only an answer whose moves all cost 1 can be shortened")
	}
	if limits.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, limits.Timeout)
		defer cancel()
	}
	began := time.Now()
	s := &shorten.Search{
		Start: puzzle.Start, Moves: result.Moves, LowerBound: result.LowerBound,
		Memory: min(cmp.Or(limits.MaxMemory, DefaultMaxMemory), mostShorteningBytes),
		Work:   suboptimal.Work(result.Counts),
	}
	moves := result.Moves // as of the last gain, since s.Moves also drifts among equally long paths
	best := func() Result {
		proven := len(s.Moves) == s.LowerBound
		if len(s.Moves) == len(result.Moves) && !proven {
			result.LowerBound = s.LowerBound
			return result
		}
		return Result{
			Status: Solved, Algorithm: Shortened, Moves: moves, Cost: len(moves), Optimal: proven,
			LowerBound: s.LowerBound, Counts: Counts(s.Work), Elapsed: result.Elapsed + time.Since(began),
		}
	}
	s.Better = func() {
		moves = s.Moves
		if better != nil {
			better(best())
		}
	}
	if result.Algorithm.entry().offered() { // so Auto, which may prove a shortest path, has not been tried
		auto, err := Solve(ctx, puzzle, limits)
		if err != nil {
			return result, err
		}
		s.LowerBound = max(s.LowerBound, auto.LowerBound)
		s.AddWork(suboptimal.Work(auto.Counts))
		if auto.Status == Solved && len(auto.Moves) < len(s.Moves) {
			s.Moves = auto.Moves
			s.Better()
		}
	}
	limits.Progress.publishBytes(s.Memory)
	defer limits.Progress.publishBytes(0)
	s.Run(ctx)
	return best(), nil
}

func checkSolves(puzzle model.Puzzle, moves []model.Move) error {
	board, legal := puzzle.Start, true
	for i := 0; i < len(moves) && legal; i++ {
		board, legal = board.Move(moves[i])
	}
	if !legal || board != puzzle.Goal {
		return errors.New("the moves to shorten do not solve the puzzle")
	}
	return nil
}
