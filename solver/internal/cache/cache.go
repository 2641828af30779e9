// Package cache keeps pattern databases: in memory for the life of the process, and in the user's cache folder.
//
// A file is written under another name and then renamed, and is checked whenever it is read.
// So a kill, a second process or a bad disk can cost a rebuild, but never an answer.
package cache

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"sync"
	"sync/atomic"

	"slidewise/solver/internal/pdb"
)

// Tables of this many cells or fewer are built faster than a file is written.
const mostUnsavedCells = 9

// ErrNotBuilt is the error for large tables that have no file. The error for a file that cannot be used matches it too.
var ErrNotBuilt = errors.New("the large tables for this goal have not been built")

// unusableError says why the large tables cannot be had from their file.
type unusableError struct{ cause error }

func (e unusableError) Error() string   { return "the large tables cannot be used: " + e.cause.Error() }
func (e unusableError) Unwrap() []error { return []error{ErrNotBuilt, e.cause} }

// rejection is a file that could not be loaded, and why.
type rejection struct {
	file  os.FileInfo
	cause error
}

// isSameFile reports whether a file is still the one that was rejected.
func (r *rejection) isSameFile(file os.FileInfo) bool {
	return r != nil && os.SameFile(file, r.file) && file.ModTime().Equal(r.file.ModTime()) &&
		file.Mode() == r.file.Mode()
}

// entry is one Key's tables in one folder.
type entry struct {
	lock     chan struct{} // held while loading or building; a channel, so that a wait can be cancelled
	set      atomic.Pointer[pdb.Set]
	rejected atomic.Pointer[rejection] // so that a batch reads a bad file only once
	unasked  atomic.Bool               // set came from BuildUnasked, and nobody has asked for it since
}

type entryKey struct {
	pdb.Key
	dir string
}

var entries sync.Map // of entryKey to *entry

func entryFor(key pdb.Key) *entry {
	dir, _ := cacheDir() // with no folder, tables still last as long as the process
	e, _ := entries.LoadOrStore(entryKey{key, dir}, &entry{lock: make(chan struct{}, 1)})
	return e.(*entry)
}

// Has reports at once whether tables are in memory, or have a file that is not known to be unusable.
// It leaves out those of BuildUnasked, so that no search depends on which others ran before it.
func Has(key pdb.Key) bool {
	e := entryFor(key)
	return e.set.Load() != nil && !e.unasked.Load() || e.hasUsableFile(key)
}

func (e *entry) hasUsableFile(key pdb.Key) bool {
	_, err := e.usableFile(key)
	return err == nil
}

// usableFile returns the tables' file, unless it cannot be found or is known to be unusable.
func (e *entry) usableFile(key pdb.Key) (os.FileInfo, error) {
	path, err := pathOf(key)
	if err != nil {
		return nil, err
	}
	file, err := os.Stat(path)
	if bad := e.rejected.Load(); err == nil && bad.isSameFile(file) {
		return nil, bad.cause
	}
	return file, err
}

// Get returns tables. It builds small ones if need be, and large ones never.
func Get(ctx context.Context, key pdb.Key) (*pdb.Set, error) {
	return entryFor(key).loadOr(ctx, key, func(cause error) (*pdb.Set, error) {
		switch {
		case key.Large && errors.Is(cause, fs.ErrNotExist):
			return nil, ErrNotBuilt
		case key.Large:
			return nil, unusableError{cause}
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
	set, err := e.loadOr(ctx, key, func(error) (*pdb.Set, error) {
		built = true
		return build(ctx, key, progress)
	})
	if err == nil {
		e.unasked.Store(false)
	}
	if err == nil && (built || !e.hasUsableFile(key)) {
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

// loadOr returns tables from memory, or from their file, or else from missing,
// which is told why the file did not serve.
// Callers take turns, so that the work is done once.
func (e *entry) loadOr(ctx context.Context, key pdb.Key, missing func(cause error) (*pdb.Set, error)) (*pdb.Set, error) {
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
	if set != nil {
		return set, nil
	}
	file, err := e.usableFile(key)
	if err == nil {
		set, err = load(key)
		if err != nil {
			e.rejected.Store(&rejection{file, err})
		}
	}
	if err != nil {
		set, err = missing(err)
	}
	e.set.Store(set)
	return set, err
}
