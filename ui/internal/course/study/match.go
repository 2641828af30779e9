package study

import (
	"cmp"
	"context"
	"slices"
	"time"

	"slidewise/model"
	"slidewise/solver"
)

// Change is one way in which a search differs from the one asked about: a mistaken heuristic, or else a rule's value.
type Change struct {
	Heuristic solver.Heuristic
	Rule      solver.Rule
	Value     string
}

// Explanation is a way of searching and counting, and the number that it gives.
type Explanation struct {
	Options     solver.Options
	Way         Way
	Count       int64
	OtherOrders int      // how many more move orders give the same count
	Changes     []Change // how Options differ from those asked about
}

// Matches are the simplest explanations of a count, or else those that come nearest.
type Matches struct {
	Exact        bool
	Explanations []Explanation
	Tried        int          // searches run
	CutShort     int          // of those, the ones that met a limit other than passing the count
	Stopped      solver.Cause // the limit that the last of those met
}

// usualMistakes gives what is often written in place of a heuristic.
var usualMistakes = map[solver.Heuristic]solver.Heuristic{
	solver.Misplaced: solver.MisplacedWithBlank,
	solver.Manhattan: solver.ManhattanWithBlank, solver.LinearConflict: solver.PairwiseConflict,
}

// Match looks for the rules under which a search gives a count. It keeps the
// algorithm, the weight and any rule that options set, and tries all the rest. Their Timeout is for all the searches together.
func Match(ctx context.Context, puzzle model.Puzzle, options solver.Options, count int64) (Matches, error) {
	variants := variantsOf(options)
	requests := make([]solver.Request, len(variants))
	for i, variant := range variants {
		requests[i] = solver.Request{Puzzle: puzzle, Options: variant.Options}
		requests[i].Options.MaxExpanded = budget(puzzle, variant.Options, count)
	}
	results, err := solveWithin(ctx, requests, options.Timeout)
	if err != nil {
		return Matches{}, err
	}
	m := Matches{Tried: len(variants)}
	for _, result := range results {
		if result.Status == solver.Stopped && result.Cause != solver.NodeLimit && !result.GaveUp() {
			m.CutShort, m.Stopped = m.CutShort+1, result.Cause
		}
	}

	var all []Explanation
	for i, e := range variants {
		for _, e.Way = range ways {
			if results[i].Status == solver.Solved || results[i].GaveUp() {
				e.Count = e.Way.of(results[i])
				all = append(all, e)
			}
		}
	}
	miss := func(e Explanation) int64 { return max(e.Count-count, count-e.Count) }
	slices.SortStableFunc(all, func(a, b Explanation) int {
		return cmp.Or(cmp.Compare(miss(a), miss(b)), cmp.Compare(len(a.Changes)+a.Way.rarity, len(b.Changes)+b.Way.rarity))
	})
	m.Exact = len(all) > 0 && all[0].Count == count
	const mostNear = 5
	for _, e := range all {
		if m.Exact && e.Count != count || !m.Exact && len(m.Explanations) == mostNear {
			break
		}
		m.add(e)
	}
	return m, nil
}

// solveWithin gives searches of one puzzle a time to share, unless it is 0. The results have no moves.
func solveWithin(ctx context.Context, requests []solver.Request, timeout time.Duration) ([]solver.Result, error) {
	searching := ctx
	if timeout > 0 {
		if first := requests[0]; first.Options.Heuristic != "" { // preparing tables is not on the clock
			if _, err := solver.NewEstimator(ctx, first.Puzzle.Goal, first.Options.Heuristic); err != nil {
				return nil, err
			}
		}
		var cancel func()
		searching, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	results := slices.Repeat([]solver.Result{{Status: solver.Stopped, Cause: solver.TimeLimit}}, len(requests))
	err := solver.SolveEach(searching, requests, func(i int, result solver.Result) bool {
		if result.Cause != solver.Cancelled {
			result.Moves = nil // DFS would hold megabytes of them
			results[i] = result
		}
		return searching.Err() == nil
	})
	return results, cmp.Or(err, ctx.Err())
}

// budget ends a search once it is far past the count. A graph search's frontier
// can be a small part of what it expands, so that gets more room.
func budget(puzzle model.Puzzle, options solver.Options, count int64) int64 {
	const least = 10_000
	count = min(count, 1<<40)
	switch {
	case options.Duplicates.Tree() || options.Duplicates == solver.ClosedAgain || options.Algorithm.Traits().Frontier == solver.PathFrontier:
		return count + count/2 + least
	case hasCensus(puzzle.Start.Size()):
		return 0
	}
	return 3*count + least
}

func variantsOf(options solver.Options) []Explanation {
	variants := []Explanation{{Options: options}}
	vary := func(change func(*solver.Options) Change, among []Explanation) {
		for _, variant := range among {
			variant.Changes = append(slices.Clip(variant.Changes), change(&variant.Options))
			if variant.Options.Priority != solver.BAE || variant.Options.Check() == nil { // it refuses a mistaken heuristic
				variants = append(variants, variant)
			}
		}
	}
	if mistake := usualMistakes[cmp.Or(options.Heuristic, solver.Manhattan)]; mistake != "" && options.Algorithm.Informed() {
		vary(func(o *solver.Options) Change {
			o.Heuristic = mistake
			return Change{Heuristic: mistake}
		}, variants)
	}
	for _, rule := range slices.Backward(solver.AllRules()) { // the order last, as the least telling cause
		unset := options.Rules
		unset.SetRule(rule, "")
		if unset != options.Rules || len(valuesTried(options.Algorithm, rule)) == 0 {
			continue
		}
		before := variants
		for _, value := range valuesTried(options.Algorithm, rule) {
			vary(func(o *solver.Options) Change {
				o.SetRule(rule, value)
				return Change{Rule: rule, Value: value}
			}, before)
		}
	}
	return variants
}

// valuesTried lists the values of a rule that Match tries beside the default. Each one more makes a chance match likelier.
func valuesTried(algorithm solver.Algorithm, rule solver.Rule) []string {
	switch {
	case !algorithm.Follows(rule) || rule == solver.DuplicatesRule && !algorithm.Traits().Replaces:
		return nil
	case rule == solver.DuplicatesRule:
		return []string{string(solver.TreeSearch)}
	case rule == solver.TiesRule:
		return []string{string(solver.Oldest), string(solver.Newest)}
	}
	return algorithm.Values(rule)[1:]
}

// changesOrder reports whether the move order is among the changes. It is then the last of them.
func (e Explanation) changesOrder() bool {
	return len(e.Changes) > 0 && e.Changes[len(e.Changes)-1].Rule == solver.OrderRule
}

// add leaves out an explanation that only adds needless changes to a simpler one, or differs from one only in its order.
func (m *Matches) add(e Explanation) {
	for i := range m.Explanations {
		known := &m.Explanations[i]
		if known.Way.Key != e.Way.Key || known.Count != e.Count {
			continue
		}
		if !slices.ContainsFunc(known.Changes, func(change Change) bool { return !slices.Contains(e.Changes, change) }) {
			return
		}
		if last := len(known.Changes) - 1; known.changesOrder() && e.changesOrder() &&
			!slices.ContainsFunc(known.Changes[:last], func(change Change) bool { return !slices.Contains(e.Changes, change) }) {
			if len(e.Changes) == len(known.Changes) {
				known.OtherOrders++
			}
			return
		}
	}
	m.Explanations = append(m.Explanations, e)
}
