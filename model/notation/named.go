package notation

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// namedGoal follows the labels that give a goal by its name, as "Goal: spiral" does.
type namedGoal struct {
	name  string
	line  int
	unmet error // a goal's label that had neither a name nor a board; it is a fault unless the text gives a goal elsewhere
}

var (
	goalWithName = regexp.MustCompile(`(?i)(?:^|[^\pL])(goal[\pL\d_ ]*["']?\s*[:=][\s"']*(last|first|spiral))[\s"'.]*(?:$|[,;}]|\s\d|\s\pL+\s*[:=])`)
	goalWithText = regexp.MustCompile(`(?i)^[^\pL]*goal(?:[ _]?(?:state|board))?["']?\s*[:=][\s"']*(\pL[^=]*)$`)
)

// take notes a goal's name, and returns the line with spaces in its place.
func (g *namedGoal) take(text string, line int, above *heading) (string, error) {
	name := strings.Trim(text, " \t\"'")
	if isGoalName(name) && isPlainGoal(above.text) {
		line, *above = above.line, heading{}
		return strings.Repeat(" ", len(text)), g.set(name, line)
	}
	if !mentionsGoal(text) {
		return text, nil
	}
	if at := goalWithName.FindStringSubmatchIndex(text); at != nil {
		return text[:at[2]] + strings.Repeat(" ", at[3]-at[2]) + text[at[3]:], g.set(text[at[4]:at[5]], line)
	}
	if match := goalWithText.FindStringSubmatch(text); match != nil && countDigits(match[1]) < 3 && roleOf(text) < nearlyGoal && g.unmet == nil {
		g.unmet = &Error{line, errNoSuchGoal(strings.TrimSpace(match[1]))}
	}
	return text, nil
}

func (g *namedGoal) set(name string, line int) error {
	if g.line > 0 {
		return errSecondGoal(g.line)
	}
	g.name, g.line = strings.ToLower(name), line
	return nil
}

func errSecondGoal(first int) error {
	return fmt.Errorf("a second goal: line %d has one already", first)
}

var errNoGoalFollows = errors.New("no goal follows this label")
