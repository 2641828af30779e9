// Package tables builds, lists and clears the pattern databases in the user's cache folder.
//
// The small ones, for solver.PDB, are built when first needed. The large ones, for
// solver.PDBLarge, are saved only by Build; solver.Auto builds them in memory for a search that has run long.
// Goals share tables when the blank's home is of the same kind, which on 4×4 is a corner, an edge or the centre.
package tables

import (
	"context"
	"errors"
	"fmt"

	"slidewise/model"
	"slidewise/solver/internal/cache"
	"slidewise/solver/internal/pdb"
)

// ErrNotBuilt is wrapped by the error of a search that needs large tables and finds none that are sound.
// That error names the cause: no file, a damaged one, or one that cannot be read.
var ErrNotBuilt = cache.ErrNotBuilt

// ErrNotSaved is wrapped by the error of a Build whose tables could not be written. They serve until the process ends.
var ErrNotSaved = errors.New("the tables were built but could not be saved")

// Build makes the large tables for a 4×4 goal, on every core, unless they are there already.
// It calls progress, unless nil, on the caller's goroutine, with the share that is done.
func Build(ctx context.Context, goal model.Board, progress func(done float64)) error {
	if goal.Size() != pdb.LargeSize {
		return fmt.Errorf("the large tables are for %v boards, not %v", pdb.LargeSize, goal.Size())
	}
	if progress == nil {
		progress = func(float64) {}
	}
	err, saveErr := cache.Build(ctx, pdb.KeyFor(goal, true), progress)
	if saveErr != nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, saveErr)
	}
	return err
}

// Built reports whether there are large tables for a goal.
// It reads no file, so a damaged one counts until a search has tried it.
// Those that solver.Auto holds only in memory do not count, though Build then has only to save them.
func Built(goal model.Board) bool {
	return goal.Size() == pdb.LargeSize && cache.Has(pdb.KeyFor(goal, true))
}

// AutoProgress reports whether solver.Auto is building large tables anywhere in
// this process, and the share that is done.
func AutoProgress() (done float64, building bool) { return cache.UnaskedProgress() }

// File is one file of the cache.
type File struct {
	Path  string
	Bytes int64
	// Sound is false for a file that is damaged, unreadable, unfinished, or in another release's format.
	Sound bool
	// Problem says which, and is empty for a sound file.
	Problem string
}

// List reads and checks every file of the cache.
func List() ([]File, error) {
	found, err := cache.Files()
	files := make([]File, len(found))
	for i, file := range found {
		files[i] = File{Path: file.Path, Bytes: file.Bytes, Sound: true}
		if problem := file.Check(); problem != nil {
			files[i].Sound, files[i].Problem = false, problem.Error()
		}
	}
	return files, err
}

// Clear removes every file of the cache. Tables that this process has read stay in its memory.
func Clear() error { return cache.Clear() }
