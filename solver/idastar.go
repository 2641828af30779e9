package solver

import (
	"runtime"

	"slidewise/model"
	"slidewise/solver/internal/kernel"
	"slidewise/solver/internal/pdb"
)

// idaStar runs a tuned kernel where there is one and no observer is set, and otherwise the plain loop.
func idaStar(s *search) {
	watched := s.options.Observer != nil || s.options.CountDepths && len(s.goal) <= maxPlainCells
	if watched || len(s.goal) > kernel.MaxCells || s.puzzle.Cost != model.UnitCost {
		deepen(s)
		return
	}
	k := &kernel.Search{Start: tilesOf(s.puzzle.Start), Goal: s.goal, Steps: s.steps.from, PollEvery: pollEvery}
	if s.options.MaxExpanded == 0 {
		k.Workers = runtime.GOMAXPROCS(0)
	}
	var round kernel.Round
	patterns, hasTables := s.estimate.(*pdb.Heuristic)
	switch {
	case hasTables:
		round = kernel.Patterns(k, patterns)
	case s.options.Heuristic == Manhattan:
		round = kernel.Manhattan(k, s.estimate)
	default:
		deepen(s)
		return
	}

	count := func() {
		s.counts.Expanded, s.counts.Generated = k.Expanded, k.Generated
		s.reachDepth(k.Deepest)
	}
	k.MayExpand = func() bool {
		count()
		return s.poll()
	}
	if s.mayBuildLargeTables() {
		k.PauseAfter = longSearch
	}
	for bound, ended := int(s.estimate.Of(k.Start).H), false; !ended; {
		if hasTables && s.options.automatic && s.counts.Expanded >= pruneAfter {
			k.PruneCycles()
		}
		s.round(float64(bound), func() {
			ended = round(bound)
			count()
		})
		if ended || !k.Paused {
			bound += kernel.BoundStep
			continue
		}
		k.Paused, k.PauseAfter = false, 0
		if large := s.changeToLargeTables(); large != nil {
			round, bound = kernel.Patterns(k, large), max(bound, int(large.Of(k.Start).H))
		}
		ended = s.result.Status == Stopped
	}
	if k.Solved {
		s.solved(k.Moves)
	}
}
