// Package files writes the user's files whole or not at all.
package files

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Write replaces a file in one step, so that a failure or a kill leaves it as it was.
func Write(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // a rename would replace the link
	}
	old, err := os.Stat(path)
	isNew := errors.Is(err, fs.ErrNotExist)
	if _, dirErr := os.Stat(filepath.Dir(path)); isNew && dirErr != nil {
		return fmt.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	}
	if err == nil && !old.Mode().IsRegular() {
		return fmt.Errorf("cannot write %s: it is not an ordinary file", path)
	}
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	if isNew {
		_ = os.Chmod(path, 0o644) // it began as a private temporary file; a memory stick may have no modes
	}
	return nil
}
