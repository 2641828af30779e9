// Package cache keeps pattern databases: in memory for the life of the process, and in the user's cache folder.
//
// A file is written under another name and then renamed, and is checked whenever it is read.
// So a kill, a second process or a bad disk can cost a rebuild, but never an answer.
package cache

import (
	"context"
	"errors"
	"os"
	"sync"
	"sync/atomic"

	"slidewise/solver/internal/pdb"
)

// Tables of this many cells or fewer are built faster than a file is written.
const mostUnsavedCells = 9

// ErrNotBuilt is the error for large tables that have no sound file.
var ErrNotBuilt = errors.New("the large tables for this goal are missing or damaged")

// entry is one Key's tables in one folder.
type entry struct {
	lock     chan struct{} // held while loading or building; a channel, so that a wait can be cancelled
	set      atomic.Pointer[pdb.Set]
	rejected atomic.Pointer[os.FileInfo] // a damaged file, so that a batch reads it only once
}

type entryKey struct {
	pdb.Key
	dir string
}

var entries sync.Map // of entryKey to *entry

func entryFor(key pdb.Key) *entry {
	dir, _ := Dir() // with no folder, tables still last as long as the process
	e, _ := entries.LoadOrStore(entryKey{key, dir}, &entry{lock: make(chan struct{}, 1)})
	return e.(*entry)
}

// Has reports at once whether tables are in memory, or have a file that is not known to be damaged.
func Has(key pdb.Key) bool {
	e := entryFor(key)
	return e.set.Load() != nil || e.usableFile(key) != nil
}

// usableFile returns the tables' file, or nil if there is none or it is known to be damaged.
func (e *entry) usableFile(key pdb.Key) os.FileInfo {
	path, err := pathOf(key)
	if err != nil {
		return nil
	}
	file, err := os.Stat(path)
	if bad := e.rejected.Load(); err != nil || bad != nil && os.SameFile(file, *bad) && file.ModTime().Equal((*bad).ModTime()) {
		return nil
	}
	return file
}

// Get returns tables. It builds small ones if need be, and large ones never.
func Get(ctx context.Context, key pdb.Key) (*pdb.Set, error) {
	return entryFor(key).loadOr(ctx, key, func() (*pdb.Set, error) {
		if key.Large {
			return nil, ErrNotBuilt
		}
		set, err := build(ctx, key, func(float64) {})
		if err == nil && key.Size.Cells() > mostUnsavedCells {
			_ = save(set) // without the file, the next process builds them again
		}
		return set, err
	})
}

// Build makes sure of tables in memory, and then of their file. It returns the failure of each step apart.
func Build(ctx context.Context, key pdb.Key, progress func(done float64)) (buildErr, saveErr error) {
	e, built := entryFor(key), false
	set, err := e.loadOr(ctx, key, func() (*pdb.Set, error) {
		built = true
		return build(ctx, key, progress)
	})
	if err == nil && (built || e.usableFile(key) == nil) {
		return nil, save(set)
	}
	return err, nil
}

func build(ctx context.Context, key pdb.Key, progress func(done float64)) (*pdb.Set, error) {
	set, err := pdb.NewSet(key)
	if err != nil {
		return nil, err
	}
	if err := set.Build(ctx, progress); err != nil {
		set.Free()
		return nil, err
	}
	return set, nil
}

// loadOr returns tables from memory, or from their file, or else from missing. Callers take turns, so that the work is done once.
func (e *entry) loadOr(ctx context.Context, key pdb.Key, missing func() (*pdb.Set, error)) (*pdb.Set, error) {
	if set := e.set.Load(); set != nil {
		return set, nil
	}
	select {
	case e.lock <- struct{}{}:
		defer func() { <-e.lock }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	set := e.set.Load()
	var err error
	if file := e.usableFile(key); set == nil && file != nil {
		set, err = load(key)
		if err != nil {
			e.rejected.Store(&file)
		}
	}
	if set == nil {
		set, err = missing()
	}
	e.set.Store(set)
	return set, err
}
