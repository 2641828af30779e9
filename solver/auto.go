package solver

import (
	"context"
	"errors"

	"slidewise/model"
	"slidewise/solver/internal/cache"
	"slidewise/solver/internal/pdb"
)

const (
	// Up to this many cells A* needs no tables, and draws the clearest picture.
	maxPlainCells = 9
	// Up to this many, and on 4×4, every board is within reach of a shortest path.
	maxProvenCells = 12

	// The expansions after which Auto gives up on a shortest path.
	budgetWithTables = 20_000_000
	budgetWithout    = 500_000

	// pruneAfter is the expansions from which Auto's rounds prune cycles.
	// A shorter search would not repay the preparation.
	pruneAfter = 500_000
)

// autoChoice returns the options with the algorithm and heuristic that Auto tries first.
func (o Options) autoChoice(puzzle model.Puzzle) Options {
	goal := puzzle.Goal
	switch cells := goal.Size().Cells(); {
	case cells <= maxPlainCells || puzzle.Cost != model.UnitCost: // tables know nothing of costs
		o.Algorithm, o.Heuristic = AStar, Manhattan
	case goal.Size() == pdb.LargeSize && cache.Has(pdb.KeyFor(goal, true)):
		o.Algorithm, o.Heuristic = IDAStar, PDBLarge
	case cells <= pdb.MaxCells:
		o.Algorithm, o.Heuristic = IDAStar, PDB
	default:
		o.Algorithm, o.Heuristic = IDAStar, LinearConflict
	}
	return o
}

// solveAuto tries for a shortest path, and where that is out of reach settles for a short one.
// With tile costs it finds a cheapest path, or stops at a limit.
func solveAuto(ctx context.Context, puzzle model.Puzzle, options Options) (Result, error) {
	size, budget := puzzle.Goal.Size(), int64(budgetWithout)
	if size.Cells() <= pdb.MaxCells {
		budget = budgetWithTables
	}
	attempt := options.autoChoice(puzzle)
	attempt.automatic = true
	budgeted := size.Cells() > maxProvenCells && size != pdb.LargeSize && puzzle.Cost == model.UnitCost &&
		(options.MaxExpanded == 0 || options.MaxExpanded > budget)
	if budgeted {
		attempt.MaxExpanded = budget
	}
	s, err := runSearch(ctx, puzzle, attempt)
	if errors.Is(err, cache.ErrNotBuilt) { // the file of the large tables is damaged or unreadable
		attempt.Heuristic = PDB
		s, err = runSearch(ctx, puzzle, attempt)
	}
	if err != nil {
		return Result{}, err
	}
	if budgeted && s.result.Cause == NodeLimit {
		s.options.MaxExpanded = options.MaxExpanded
		s.result = Result{Algorithm: Beam, LowerBound: s.result.LowerBound}
		solveSuboptimally(s)
		s.finish()
	}
	return s.result, nil
}
