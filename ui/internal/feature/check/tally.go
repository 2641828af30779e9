package check

import (
	"math"
	"slices"

	"slidewise/model"
	"slidewise/solver"
)

// tally is all that a program might have counted by some moment of a search.
type tally struct {
	solver.Counts
	length  int64
	roots   int64 // one for each side or round
	undoing int64 // the moves that were never made: one at each expansion but a root's
	kept    int64 // children that joined the frontier
	skipped int64 // nodes that left it unexpanded
	// entries is the length of the program's queue, in which a replaced node stays until it comes out.
	entries, peakEntries int64
}

// counter follows one search, for the counts that its result does not have.
type counter struct {
	tally
	options    solver.Options
	cost       model.Cost
	waiting    int64
	priorities []float64 // by node, unless every move costs 1
	replaced   []float64 // the priorities of the replaced nodes still in the queue, in rising order
	early      *tally    // when the goal was generated, for a search that has no rule to stop there
}

// watch returns the options with which to run the search.
func (c *counter) watch(s Search) solver.Options {
	options := s.Options
	c.options, c.cost = options, s.Puzzle.Cost
	if traits := options.Algorithm.Traits(); traits.Sides == 1 && traits.Frontier != solver.PathFrontier {
		options.Observer = c.observe
	}
	return options
}

func (c *counter) observe(e solver.Event) {
	switch e.Kind {
	case solver.RootAdded: // a search that ran out of memory starts again
		*c = counter{
			options: c.options, cost: c.cost, waiting: 1, priorities: []float64{e.Priority},
			tally: tally{Counts: solver.Counts{Stored: 1, PeakFrontier: 1}, roots: 1, entries: 1, peakEntries: 1},
		}
	case solver.Expanded:
		c.Expanded++
		c.take(e.Priority)
	case solver.Skipped:
		c.skipped++
		c.take(e.Priority)
	case solver.Dropped:
		c.Generated++
	case solver.Kept, solver.Replaced:
		c.keep(e)
	}
}

func (c *counter) take(priority float64) {
	c.waiting--
	c.entries--
	for len(c.replaced) > 0 && c.replaced[0] < priority {
		c.replaced, c.entries, c.skipped = c.replaced[1:], c.entries-1, c.skipped+1
	}
}

func (c *counter) keep(e solver.Event) {
	c.Generated, c.kept, c.entries = c.Generated+1, c.kept+1, c.entries+1
	if e.Kind == solver.Replaced {
		dearer := e.Priority + 2 // two paths to a board differ by an even number of moves, and nearly always by two
		if c.cost != model.UnitCost {
			dearer = c.priorities[e.Other]
		}
		at, _ := slices.BinarySearch(c.replaced, math.Nextafter(dearer, math.Inf(1)))
		c.replaced = slices.Insert(c.replaced, at, dearer)
	} else {
		c.waiting++
	}
	if c.cost != model.UnitCost {
		c.priorities = append(c.priorities, e.Priority)
	}
	if e.Other < 0 {
		c.Stored++
	}
	c.PeakFrontier, c.peakEntries = max(c.PeakFrontier, c.waiting), max(c.peakEntries, c.entries)
	if e.H == 0 && c.early == nil && c.zeroOnlyAtGoal() {
		early := c.tally
		early.length, early.undoing = int64(e.Depth), c.undoingMoves(c.Expanded, 1)
		c.early = &early
	}
}

func (c *counter) zeroOnlyAtGoal() bool {
	if !c.options.Algorithm.Informed() || c.options.Heuristic == solver.Zero {
		return false
	}
	_, isFormula := c.options.Heuristic.Formula()
	return !isFormula
}

func (c *counter) undoingMoves(expanded, expandedRoots int64) int64 {
	if c.options.Duplicates == solver.KeepAll {
		return 0
	}
	return expanded - max(expandedRoots, min(expanded, 1))
}

// atEnd returns the tally of the finished search.
func (c *counter) atEnd(result solver.Result) *tally {
	t := c.tally
	if t.roots == 0 { // it was not watched
		t.kept, t.peakEntries, t.entries = result.Generated, result.PeakFrontier, result.PeakFrontier
	}
	t.Counts, t.length = result.Counts, int64(len(result.Moves))
	t.roots = int64(max(result.Algorithm.Traits().Sides, len(result.Rounds)))
	expandedRoots := int64(0)
	for _, tree := range result.Trees {
		expandedRoots += min(tree.Expanded, 1)
	}
	for _, round := range result.Rounds {
		expandedRoots += min(round.Expanded, 1)
	}
	t.undoing = c.undoingMoves(result.Expanded, expandedRoots)
	return &t
}
