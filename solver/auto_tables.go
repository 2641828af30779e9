package solver

import (
	"cmp"
	"context"
	"time"

	"slidewise/solver/internal/cache"
	"slidewise/solver/internal/pdb"
)

const (
	// longSearch is the expansions after which Auto gives up on the small tables. They take under a tenth as long as
	// building the large ones, and are four times what the hardest of Korf's 100 boards needs.
	longSearch = 8_000_000
	// largeBuildBytes is the most that a build holds, the tables included.
	largeBuildBytes = 600 << 20
	// largeBuildTime is about what a build takes. A search that is given less does better without.
	largeBuildTime = 10 * time.Second
)

// mayBuildLargeTables reports whether the search is Auto's, lacks them, and has limits that allow for them.
func (s *search) mayBuildLargeTables() bool {
	o := &s.options
	return o.automatic && s.result.Heuristic == PDB && s.puzzle.Goal.Size() == pdb.LargeSize &&
		cmp.Or(o.batchMemory, o.MaxMemory) >= largeBuildBytes && o.MaxExpanded == 0 &&
		(o.Timeout == 0 || o.Timeout >= largeBuildTime)
}

// changeToLargeTables builds them in memory, unless an earlier search has. It returns nil if the search
// was stopped meanwhile, or if the system has no room for them. Nobody asked for the wait, so the Timeout covers it.
func (s *search) changeToLargeTables() *pdb.Heuristic {
	ctx := s.ctx
	if s.options.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, s.began.Add(s.options.Timeout))
		defer cancel()
	}
	s.publish()
	s.options.Progress.publishBytes(largeBuildBytes)
	defer s.options.Progress.publishBytes(0)
	began := time.Now()
	set, err := cache.BuildUnasked(ctx, pdb.KeyFor(s.puzzle.Goal, true))
	s.building += time.Since(began)
	if !s.poll() || err != nil {
		return nil
	}
	s.result.BeganWith, s.result.Heuristic = s.result.Heuristic, PDBLarge
	return set.For(s.puzzle.Goal)
}
