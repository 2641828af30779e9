// Package files reads the user's texts, and writes their files whole or not at all.
package files

import (
	"context"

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
