// Package files writes the user's files whole or not at all.
package files

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"slidewise/ui/internal/draw/export"
)

// Export writes an item in the format of the file's ending. After an error, or if it is cancelled, the file is as it was.
func Export(ctx context.Context, path string, item export.Item) error {
	format, err := export.FormatOf(path, item.Formats)
	if err != nil {
		return err
	}
	data, err := item.Encode(ctx, format)
	if err != nil {
		return err
	}
	return Write(path, data)
}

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
