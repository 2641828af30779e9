package export

import (
	"context"

	"slidewise/ui/internal/course/lesson"
)

// Lesson is a lesson as the text that opens it again.
func Lesson(l lesson.Lesson) Item {
	return Item{Name: "lesson", Formats: []Format{TOML}, Strips: l.WouldStrip, encode: func(context.Context, Format) ([]byte, error) {
		text, err := l.Text()
		return []byte(text), err
	}}
}
