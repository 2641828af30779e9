package cache

import (
	"errors"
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
	dir, err := Dir()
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
			files = append(files, File{filepath.Join(dir, entry.Name()), info.Size(), known[entry.Name()], match[2] != "", info.ModTime()})
		}
	}
	return files, err
}

// Sound reads a file through, and reports whether this release can use it.
func (f File) Sound() bool {
	if f.Key == (pdb.Key{}) {
		return false
	}
	set, err := load(f.Key)
	if err == nil {
		set.Free()
	}
	return err == nil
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
