package worksheet

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// mostBoards is the most that one choice can give.
const mostBoards = 1000

// mostTried ends the walk away from the goal on large boards. No 3×3 goal has as many boards.
const mostTried = 200_000

// StoppedError says which limit ended the choice.
type StoppedError struct{ Cause solver.Cause }

func (e StoppedError) Error() string { return fmt.Sprintf("the search reached its %s limit", e.Cause) }

// NewSeed returns a seed that is short enough to copy from a key. Its letter asks for sheets of like work.
func NewSeed() string { return fmt.Sprint("w", 10_000+rand.IntN(90_000)) }

// chooseBoards returns the searches of different boards. Each takes a number of expansions within the range, and
// expands a board that is off its solution. Asking for more boards leaves the first ones as they were.
func chooseBoards(ctx context.Context, request Request) ([]*trace.Record, error) {
	pool, err := request.pool(ctx, mostBoards)
	if err != nil {
		return nil, err
	}
	if len(pool) < request.boards() {
		return nil, request.tooFew(ctx, len(pool))
	}
	slices.SortFunc(pool, func(a, b *trace.Record) int { return bytes.Compare(request.drawOrder(a), request.drawOrder(b)) })
	// A seed that is a number deals from the whole range, since people have printed the sheets that it gives.
	if _, notNumber := strconv.ParseUint(request.Seed, 10, 64); notNumber != nil || request.Versions > 0 {
		first := pool[0]
		slices.SortStableFunc(pool, func(a, b *trace.Record) int {
			return cmp.Compare(workGap(first, a), workGap(first, b))
		})
	}
	return slices.Clone(pool[:request.boards()]), nil
}

// workGap is how far two searches differ in the nodes that a student has to expand and to draw.
// A gap of 1 is as good as none, or the whole class would have the same counts to copy.
func workGap(a, b *trace.Record) int64 {
	expanded, generated := a.Result.Expanded-b.Result.Expanded, a.Result.Generated-b.Result.Generated
	return max(1, expanded, -expanded, generated, -generated)
}

// drawOrder gives a board its place in the deal. A hash cannot change between releases, as a library's shuffle may.
func (r Request) drawOrder(record *trace.Record) []byte {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %v", r.Seed, record.Puzzle.Start.Tiles()))
	return sum[:]
}

// pool walks away from the goal a layer at a time, and keeps the boards that fit until it has enough. It gives up
// after two layers in which every search is too long. A search expands at least as many nodes as its board is deep.
func (r Request) pool(ctx context.Context, enough int) (pool []*trace.Record, err error) {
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
				r.Progress(max(float64(len(pool))/float64(enough), min(1, float64(tried+i)/mostTried)))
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
			if len(pool) == enough {
				return pool, nil
			}
		}
	}
	return pool, nil
}

// try returns a board's search if it fits, and reports whether that search was short enough.
func (r Request) try(ctx context.Context, board model.Board) (record *trace.Record, inReach bool, err error) {
	puzzle, options := r.Puzzle().From(board), r.Options
	options.Timeout, options.MaxExpanded = 0, int64(r.Expansions.Most)+1
	result, err := solver.Solve(ctx, puzzle, options)
	switch err := cmp.Or(err, ctx.Err()); {
	case err != nil:
		return nil, false, err
	case result.Cause == solver.MemoryLimit:
		return nil, false, StoppedError{result.Cause}
	case result.Expanded > int64(r.Expansions.Most):
		return nil, false, nil
	case result.Status != solver.Solved || result.Expanded < int64(r.Expansions.Fewest) ||
		result.Expanded <= int64(len(result.Moves)):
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
