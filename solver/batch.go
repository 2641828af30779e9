package solver

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"slidewise/model"
)

// batchSize bounds the results that wait for an earlier one.
const batchSize = 4096

// SolveAll answers puzzles in order, as Solve would, on every core as SolveEach does. An invalid puzzle
// is reported before any answer, and an error ends the sequence.
// With an Observer, a FrontierOrder or a Progress, the searches run one at a time.
// No search runs 4096 or more puzzles ahead of the answers.
// With Auto, many small boards that share a goal are answered from a GoalTable.
// A Formula is not proved admissible if the puzzles have so many goals that it would be slow.
func SolveAll(ctx context.Context, puzzles []model.Puzzle, options Options) iter.Seq2[Result, error] {
	return func(yield func(Result, error) bool) {
		err := options.Check()
		for i := 0; i < len(puzzles) && err == nil; i++ {
			err = cmp.Or(puzzles[i].Check(), options.CheckPuzzle(puzzles[i]))
		}
		if err != nil {
			yield(Result{}, err)
			return
		}
		if _, isFormula := options.Heuristic.Formula(); isFormula {
			options.batchGoals = countGoals(puzzles)
		}
		b := batch{options: options, yield: yield}
		if goal, ok := goalWorthATable(puzzles, options); ok {
			b.table = newGoalTable(goal)
			defer b.table.nodes.Release()
		}
		size := batchSize
		if options.Observer != nil || options.FrontierOrder != nil || options.Progress != nil {
			size = 1
		}
		for part := range slices.Chunk(puzzles, size) {
			if !b.answer(ctx, part) {
				return
			}
		}
	}
}

func countGoals(puzzles []model.Puzzle) int {
	goals := map[model.Board]bool{}
	for _, puzzle := range puzzles {
		goals[puzzle.Goal] = true
	}
	return len(goals)
}

// batch answers the puzzles of SolveAll, up to batchSize at a time.
type batch struct {
	options Options
	table   *goalTable // may be nil
	yield   func(Result, error) bool
	results []Result
}

// answer yields each result as soon as those before it are in, and reports whether more are wanted.
func (b *batch) answer(ctx context.Context, puzzles []model.Puzzle) bool {
	b.results = append(b.results[:0], make([]Result, len(puzzles))...)
	var requests []Request
	var puzzleOf []int // by request, its index in puzzles
	for i, puzzle := range puzzles {
		switch {
		case !puzzle.Solvable():
			b.results[i] = unsolvable(puzzle, b.options.withDefaults())
		case b.table != nil && puzzle.Goal == b.table.goal && puzzle.Cost == model.UnitCost && ctx.Err() == nil:
			b.results[i] = b.table.solve(puzzle.Start)
		default:
			requests, puzzleOf = append(requests, Request{puzzle, b.options}), append(puzzleOf, i)
		}
	}
	next, wanted := 0, true
	flush := func() bool {
		for ; wanted && next < len(puzzles) && b.results[next].Status != ""; next++ {
			wanted = b.yield(b.results[next], nil)
		}
		return wanted
	}
	if !flush() {
		return false
	}
	err := SolveEach(ctx, requests, func(i int, result Result) bool {
		b.results[puzzleOf[i]] = result
		return flush()
	})
	if err != nil {
		b.yield(Result{}, err)
	}
	return wanted && err == nil
}
