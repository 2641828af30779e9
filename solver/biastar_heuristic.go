package solver

import (
	"context"
	"fmt"

	"slidewise/model"
	"slidewise/solver/internal/heuristic"
	"slidewise/solver/internal/pdb"
)

// prepareToStart prepares a heuristic for the side that searches from the goal, to which the start is the goal.
func (h Heuristic) prepareToStart(ctx context.Context, puzzle model.Puzzle) (heuristic.Heuristic, error) {
	if h == PDBLarge && pdb.KeyFor(puzzle.Start, true) != pdb.KeyFor(puzzle.Goal, true) {
		h = PDB // the large tables were built for another home of the blank
	}
	if h.CheckGoal(puzzle.Start) != nil {
		h = Manhattan // the heuristic is only for some goals, and the start is not one
	}
	prepared, err := h.entry().prepare(ctx, puzzle.Start, puzzle.Cost)
	if err != nil {
		return nil, fmt.Errorf("estimating the way back to the start: %w", err)
	}
	return prepared, nil
}

// checkConsistent refuses BAE a heuristic that it could give a wrong answer with.
func (o Options) checkConsistent() error {
	if o.Priority == BAE && o.Heuristic != "" && !o.Heuristic.Consistent() {
		return fmt.Errorf("the priority bae needs a consistent heuristic, and %s is not known to be one: "+
			"choose another heuristic, or the priority mm", o.Heuristic)
	}
	return nil
}
