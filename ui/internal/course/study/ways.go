package study

import "slidewise/solver"

// Way is a counter, or a common variation of one.
type Way struct {
	Key     string // for other programs
	Name    string
	oddness int // how far it is from what most people report
	of      func(solver.Result) int64
}

var ways = []Way{
	{"expanded", "expanded", 0, func(r solver.Result) int64 { return r.Expanded }},
	{"generated", "generated", 0, func(r solver.Result) int64 { return r.Generated }},
	{"expanded+goal", "expanded, counting the goal", 1, func(r solver.Result) int64 { return r.Expanded + 1 }},
	{"generated+start", "generated, counting the start", 1, func(r solver.Result) int64 { return r.Generated + roots(r) }},
	{"generated+undo", "generated, counting each undoing move", 1, func(r solver.Result) int64 { return r.Generated + undoings(r) }},
	{"generated+undo+start", "generated, counting the start and each undoing move", 2,
		func(r solver.Result) int64 { return r.Generated + undoings(r) + roots(r) }},
	{"stored", "stored", 1, func(r solver.Result) int64 { return r.Stored }},
	{"stored-start", "stored, without the start", 2, func(r solver.Result) int64 { return r.Stored - 1 }},
	{"peak_frontier", "peak frontier", 1, func(r solver.Result) int64 { return r.PeakFrontier }},
}

// roots counts the nodes that have no parent: one for each side or round.
func roots(r solver.Result) int64 { return int64(max(1, len(r.Trees), len(r.Rounds))) }

// undoings counts the moves that were never made: one at each expansion but a root's.
func undoings(r solver.Result) int64 {
	expandedRoots := int64(0)
	for _, tree := range r.Trees {
		expandedRoots += min(tree.Expanded, 1)
	}
	for _, round := range r.Rounds {
		expandedRoots += min(round.Expanded, 1)
	}
	return r.Expanded - max(expandedRoots, min(r.Expanded, 1))
}
