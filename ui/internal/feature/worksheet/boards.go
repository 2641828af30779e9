package worksheet

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"time"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/trace"
)

// mostBoards is the most that one choice can give.
const mostBoards = 1000

// mostTried ends the walk away from the goal on large boards. No 3×3 goal has as many boards.
const mostTried = 200_000

// Request describes the boards that are wanted.
type Request struct {
	Goal       model.Board
	Options    solver.Options // its Timeout is for the whole choice
	Expansions study.Range
	Count      int
	Seed       uint64
	Progress   func(done float64) // unless nil, hears now and then what share of the work is done
}

// tooFewError says that fewer boards fit a request than it asks for.
type tooFewError struct {
	Found, Wanted int
	Range         study.Range
}

func (e tooFewError) Error() string { return fmt.Sprintf("only %d of %d boards", e.Found, e.Wanted) }

// StoppedError says which limit ended the choice.
type StoppedError struct{ Cause solver.Cause }

func (e StoppedError) Error() string { return fmt.Sprintf("the search reached its %s limit", e.Cause) }

// chooseBoards returns the searches of different boards. Each takes a number of expansions within the range, and
// expands a board that is off its solution. Asking for more boards leaves the first ones as they were.
func chooseBoards(ctx context.Context, request Request) ([]*trace.Record, error) {
	if request.Count < 1 || request.Count > mostBoards {
		return nil, fmt.Errorf("the count %d is not from 1 to %d", request.Count, mostBoards)
	}
	if request.Options.Algorithm.Traits().Sides == 0 {
		return nil, errors.New("an exercise needs a named algorithm, such as A*, and not the automatic choice")
	}
	pool, err := request.pool(ctx)
	if err != nil {
		return nil, err
	}
	if len(pool) < request.Count {
		return nil, tooFewError{len(pool), request.Count, request.Expansions}
	}
	slices.SortFunc(pool, func(a, b *trace.Record) int { return bytes.Compare(request.drawOrder(a), request.drawOrder(b)) })
	return slices.Clone(pool[:request.Count]), nil
}

// drawOrder gives a board its place in the deal. A hash cannot change between releases, as a library's shuffle may.
func (r Request) drawOrder(record *trace.Record) []byte {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %v", r.Seed, record.Puzzle.Start.Tiles()))
	return sum[:]
}

// pool walks away from the goal a layer at a time, and keeps the first mostBoards that fit. It gives up
// after two layers in which every search is too long. A search expands at least as many nodes as its board is deep.
func (r Request) pool(ctx context.Context) (pool []*trace.Record, err error) {
	began, walk, lastInReach := time.Now(), model.NewWalk(r.Goal), 0
	// A search that dives may reach a far goal sooner than a near one, so long searches nearby tell nothing.
	traits := r.Options.Algorithm.Traits()
	dives := traits.Frontier == solver.StackFrontier || traits.Family == solver.DepthLimitFamily
	for depth, layer := range walk.Layers() {
		if depth == 0 {
			continue
		}
		tried := len(walk.Boards) - len(layer)
		if depth >= r.Expansions.Most || !dives && depth > lastInReach+2 || tried >= mostTried {
			break
		}
		for i, board := range layer {
			if r.Progress != nil && i%64 == 0 {
				r.Progress(max(float64(len(pool))/mostBoards, min(1, float64(tried+i)/mostTried)))
			}
			if r.Options.Timeout > 0 && time.Since(began) > r.Options.Timeout {
				return nil, StoppedError{solver.TimeLimit}
			}
			record, inReach, err := r.try(ctx, board)
			if err != nil {
				return nil, err
			}
			if inReach {
				lastInReach = depth
			}
			if record != nil {
				pool = append(pool, record)
			}
			if len(pool) == mostBoards {
				return pool, nil
			}
		}
	}
	return pool, nil
}

// try returns a board's search if it fits, and reports whether that search was short enough.
func (r Request) try(ctx context.Context, board model.Board) (record *trace.Record, inReach bool, err error) {
	puzzle, options := model.Puzzle{Start: board, Goal: r.Goal}, r.Options
	options.Timeout, options.MaxExpanded = 0, int64(r.Expansions.Most)+1
	result, err := solver.Solve(ctx, puzzle, options)
	switch err := cmp.Or(err, ctx.Err()); {
	case err != nil:
		return nil, false, err
	case result.Cause == solver.MemoryLimit:
		return nil, false, StoppedError{result.Cause}
	case result.Expanded > int64(r.Expansions.Most):
		return nil, false, nil
	case result.Status != solver.Solved || result.Expanded < int64(r.Expansions.Fewest) || result.Expanded <= int64(len(result.Moves)):
		return nil, true, nil
	}
	record, err = trace.Replay(ctx, puzzle, options, result)
	if err != nil || !leavesPath(record) {
		return nil, true, err
	}
	return record, true, nil
}

// leavesPath goes by boards and not by counts, since a search in rounds may expand only its solution, many times.
func leavesPath(record *trace.Record) bool {
	path := record.Puzzle.Start.Path(record.Result.Moves)
	for step := 1; step <= record.Expansions(); step++ {
		if !slices.Contains(path, record.Board(record.Current(step))) {
			return true
		}
	}
	return false
}
