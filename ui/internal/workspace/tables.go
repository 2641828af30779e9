package workspace

import (
	"context"
	"errors"

	"slidewise/solver"
	"slidewise/solver/tables"
)

// LacksLargeTables reports whether this goal could have them, and does not.
func (w *Workspace) LacksLargeTables() bool {
	return solver.PDBLarge.Check(w.puzzle.Goal.Size()) == nil && !tables.Built(w.puzzle.Goal)
}

// BuildTables builds the large tables, with the share done as the task's value. Then, even if they could not be saved, it calls built.
func (w *Workspace) BuildTables(into *Task[float64], built func(notSaved error)) {
	goal := w.puzzle.Goal
	var notSaved error
	into.Start(w, func(ctx context.Context, report func(float64)) (float64, error) {
		var reported float64
		err := tables.Build(ctx, goal, func(done float64) {
			if done >= reported+0.01 {
				reported = done
				report(done)
			}
		})
		if errors.Is(err, tables.ErrNotSaved) {
			notSaved, err = err, nil
		}
		return 1, err
	}, func(float64) {
		w.studies.tablesBuilt()
		built(notSaved)
	})
	w.OnChange()
}
