package marking

import (
	"cmp"
	"context"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

// search is a mistake that the solver can make on purpose.
type search struct {
	mistake study.Mistake
	options solver.Options
}

// mistakenSearches lists them, the subtlest first.
func mistakenSearches() []search {
	first := solver.Rules{Duplicates: solver.FirstSeen}
	searches := []search{
		{study.KeepsFirstPath, solver.Options{Algorithm: solver.AStar, Rules: first}},
		{study.CountsBlank, solver.Options{Algorithm: solver.AStar, Heuristic: solver.ManhattanWithBlank}},
		{study.CountsBlank, solver.Options{Algorithm: solver.AStar, Heuristic: solver.MisplacedWithBlank}},
		{study.PairwiseConflict, solver.Options{Algorithm: solver.AStar, Heuristic: solver.PairwiseConflict}},
		{study.NodeByNode, solver.Options{Algorithm: solver.BidirectionalBFS, Rules: solver.Rules{Alternate: solver.ByNode}}},
		{study.BlankAndFirst, solver.Options{Algorithm: solver.AStar, Heuristic: solver.ManhattanWithBlank, Rules: first}},
	}
	for _, weight := range []float64{1.1, 1.2, 1.5, 2, 3} {
		searches = append(searches, search{study.Weighted, solver.Options{Algorithm: solver.AStar, Weight: weight}})
	}
	return append(searches, search{study.Greedy, solver.Options{Algorithm: solver.Greedy}},
		search{study.DepthFirst, solver.Options{Algorithm: solver.DFS}})
}

// searchOverhead is about what it costs to set a search up, in expansions.
const searchOverhead = 300

// costBy returns the cost of a search's answer, or study.Unknown if it is not quickly found.
func costBy(ctx context.Context, puzzle model.Puzzle, options solver.Options) (cost int, expanded int64) {
	options.MaxExpanded = 2_000_000 / int64(puzzle.Goal.Size().Cells())
	result, err := solver.Solve(ctx, puzzle, options)
	if err != nil || result.Status != solver.Solved {
		return study.Unknown, result.Expanded
	}
	return result.Cost, result.Expanded
}

// trial is one of mistakenSearches under some harmless rules, on one board of a key.
type trial struct {
	search, board int
	order, ties   string
}

// byOtherCost stands in a trial for a right search under the cost that was not set.
const byOtherCost = -1

// searchCosts keeps the costs that trials gave, since a class makes the same mistakes.
type searchCosts map[trial]int

// mistakenSearch returns the mistake that is too long on just the boards of the faults, and by just as much.
// That depends on the move order and the tie-break, so it tries them all, as far as its budget goes.
func (k Key) mistakenSearch(ctx context.Context, faults []Fault, known searchCosts) study.Mistake {
	// Most trials are ruled out by their first few boards. For those each search has a budget of
	// expansions to itself, so that a slow one cannot use up the others'.
	const firstFew = 3
	// The usual closed set never reopens a board, which changes where a search fails if its h is not consistent.
	closed := solver.Rules{Duplicates: solver.Closed}
	searches := append(mistakenSearches(),
		search{study.CountsBlank, solver.Options{Algorithm: solver.AStar, Heuristic: solver.ManhattanWithBlank, Rules: closed}},
		search{study.ByIndex, solver.Options{Algorithm: solver.AStar, Heuristic: solver.ManhattanByIndex, Rules: closed}},
		search{study.ByIndex, solver.Options{Algorithm: solver.AStar, Heuristic: solver.ManhattanByIndex}},
		search{study.Greedy, solver.Options{Algorithm: solver.Greedy, Rules: closed}})
	ownBudgets, sharedBudget := slices.Repeat([]int64{1_500_000}, len(searches)), int64(8_000_000)
	var boards []int
	costs := map[int]int{}
	for _, fault := range faults {
		boards, costs[fault.Number-1] = append(boards, fault.Number-1), fault.Paid
	}
	for i, question := range k {
		if costs[i] == 0 && question.Result.Optimal {
			boards = append(boards, i)
		}
	}
	// A board of like size that passed comes second, to rule out searches that fail everywhere.
	if passed := boards[len(faults):]; len(passed) > 0 {
		unlike := func(board int) int {
			by := len(k[board].Result.Moves) - len(faults[0].Result.Moves)
			return by * by
		}
		boards = slices.Insert(boards, 1, slices.MinFunc(passed, func(a, b int) int { return unlike(a) - unlike(b) }))
	}
	fits := func(t trial, options solver.Options) bool {
		for n, board := range boards {
			t.board = board
			budget := &sharedBudget
			if n < firstFew {
				budget = &ownBudgets[t.search]
			}
			cost, tried := known[t]
			if !tried {
				if *budget <= 0 || ctx.Err() != nil {
					return false
				}
				var expanded int64
				cost, expanded = costBy(ctx, k[t.board].Puzzle, options)
				known[t], *budget = cost, *budget-expanded-searchOverhead
			}
			if cost != cmp.Or(costs[t.board], k[t.board].Result.Cost) {
				return false
			}
		}
		return true
	}
	for _, order := range solver.OrderRule.Values() {
		for n, ties := range solver.TiesRule.Values() {
			for i, s := range searches {
				s.options.Order = solver.Order(order)
				if slices.Contains(s.options.Algorithm.Values(solver.TiesRule), ties) {
					s.options.Ties = solver.Ties(ties)
				} else if n > 0 {
					continue
				}
				if fits(trial{search: i, order: order, ties: ties}, s.options) {
					return s.mistake
				}
			}
		}
	}
	return ""
}
