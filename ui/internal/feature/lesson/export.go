package lesson

import (
	"context"

	"slidewise/ui/internal/draw/export"
)

// TextItem is a lesson as the text that opens it again.
func TextItem(l Lesson) export.Item {
	return export.Item{Name: "lesson", Formats: []export.Format{export.TOML}, Strips: l.WouldStrip, Write: func(context.Context, export.Format) ([]byte, error) {
		text, err := l.Text()
		return []byte(text), err
	}}
}
