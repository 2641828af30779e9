package progress

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"slidewise/ui/internal/files"
)

func location() (string, error) {
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, "slidewise", "practice.json"), err
}

// Load returns what is stored, which at first is nothing.
func Load() (Progress, error) {
	path, err := location()
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Progress{}, nil
	} else if err != nil {
		return nil, err
	}
	p, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read (%w). Move it away to begin afresh", path, err)
	}
	return p, nil
}

// Save adds a result to what is stored, which another window may have added to, and returns the whole.
// A file that cannot be read is left as it is.
func Save(result Result) (Progress, error) {
	path, err := location()
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err != nil {
		return nil, err
	}
	defer files.Lock(path)()
	p, err := Load()
	if err != nil {
		return nil, err
	}
	p = p.With(result)
	data, err := encode(p)
	if err != nil {
		return nil, err
	}
	return p, files.Write(path, data)
}
