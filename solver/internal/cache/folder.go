package cache

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"slidewise/solver/internal/pdb"
)

// File is a file of tables, from this release or another, whole or not.
type File struct {
	Path  string
	Bytes int64
	Key   pdb.Key // zero unless this release would read it

	partial  bool
	modified time.Time
}

// Files lists the folder, by name.
func Files() ([]File, error) {
	dir, err := cacheDir()
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var files []File
	known := keys()
	for _, entry := range entries {
		info, infoErr := entry.Info() // it fails if another process has just renamed the file
		if match := tableFileName.FindStringSubmatch(entry.Name()); match != nil && infoErr == nil {
			path := filepath.Join(dir, entry.Name())
			files = append(files, File{path, info.Size(), known[entry.Name()], match[2] != "", info.ModTime()})
		}
	}
	return files, err
}

// Check reads a file through, and says why this release cannot use it, if it cannot.
func (f File) Check() error {
	switch {
	case f.partial:
		return fmt.Errorf("%s is unfinished", f.Path)
	case f.Key == pdb.Key{}:
		return fmt.Errorf("%s is in another release's format", f.Path)
	}
	set, err := load(f.Key)
	if err == nil {
		set.Free()
	}
	return err
}

// Clear removes every file.
func Clear() error { return remove(func(File) bool { return true }) }

func remove(unwanted func(File) bool) error {
	files, err := Files()
	for _, file := range files {
		if unwanted(file) {
			err = errors.Join(err, os.Remove(file.Path))
		}
	}
	return err
}
