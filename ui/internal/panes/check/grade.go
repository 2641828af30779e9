package check

import (
	"slidewise/ui/internal/course/study"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/panes"
)

func signOf(grade study.Grade) (string, palette.Role) {
	switch grade {
	case study.Correct:
		return "✓", palette.Good
	case study.Wrong:
		return "✗", palette.Bad
	}
	return "?", palette.Ink
}

// sayVerdict shows a verdict in its grade's colour.
func sayVerdict(line panes.Status, grade study.Grade, text string) {
	sign, role := signOf(grade)
	if grade != study.CannotTell {
		text = sign + " " + text
	}
	line.SayIn(text, role)
}
