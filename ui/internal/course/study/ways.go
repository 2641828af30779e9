package study

import (
	"slices"

	"slidewise/solver"
)

// Ways lists the ways of counting that Match tries.
func Ways() []Way { return slices.Clone(ways) }

// Way is a counter, or a common variation of one.
type Way struct {
	Key    string // names it to other programs, and to package words
	rarity int    // how far it is from what most people report
	of     func(solver.Result) int64
}

var ways = []Way{
	{"expanded", 0, func(r solver.Result) int64 { return r.Expanded }},
	{"generated", 0, func(r solver.Result) int64 { return r.Generated }},
	{"expanded+goal", 1, func(r solver.Result) int64 { return r.Expanded + 1 }},
	{"generated+start", 1, func(r solver.Result) int64 { return r.Generated + roots(r) }},
	{"generated+undo", 1, func(r solver.Result) int64 { return r.Generated + undoingMoves(r) }},
	{"generated+undo+start", 2,
		func(r solver.Result) int64 { return r.Generated + undoingMoves(r) + roots(r) }},
	{"stored", 1, func(r solver.Result) int64 { return r.Stored }},
	{"stored-start", 2, func(r solver.Result) int64 { return r.Stored - 1 }},
	{"peak_frontier", 1, func(r solver.Result) int64 { return r.PeakFrontier }},
}

// roots counts the nodes that have no parent: one for each side or round.
func roots(r solver.Result) int64 {
	traits := r.Algorithm.Traits()
	if traits.Rounds {
		return int64(len(r.Rounds))
	}
	return int64(traits.Sides)
}

// undoingMoves counts the moves that were never made: one at each expansion but a root's.
func undoingMoves(r solver.Result) int64 {
	expandedRoots := int64(0)
	for _, tree := range r.Trees {
		expandedRoots += min(tree.Expanded, 1)
	}
	for _, round := range r.Rounds {
		expandedRoots += min(round.Expanded, 1)
	}
	return r.Expanded - max(expandedRoots, min(r.Expanded, 1))
}
