package notation

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"slidewise/model"
)

// namedGoal follows the labels that give a goal by its name, as "Goal: spiral" does.
type namedGoal struct {
	name  string
	line  int
	unmet error // a goal's label that had neither a name nor a board; it is a fault unless the text gives a goal elsewhere
}

var (
	goalWithName = regexp.MustCompile(`(?i)(?:^|[^\pL])((?:goal|target)[\pL\d_ ]*["']?\s*[:=][\s"']*(?:blank[ _-])?(last|first|spiral))[\s"'.]*(?:$|[,;}]|\s\d|\s\pL+\s*[:=])`)
	goalWithText = regexp.MustCompile(`(?i)^[^\pL]*goal(?:[ _]?(?:state|board))?["']?\s*[:=][\s"']*(\pL[^=]*)$`)
	// A sentence that tells what the goal looks like must not be skipped, or the usual goal would stand in for it.
	goalInWords = regexp.MustCompile(`(?i)\b(goal|target)\b[^.;]*\b(spiral|snail|clockwise|descending|(blank|empty|space|gap)\b[^.;]*\b(in|at) the (cent(re|er)|middle|top|upper|start|beginning))\b`)
	// "Goal: find the shortest path" is the aim of an exercise, unless it goes on to place the tiles.
	exerciseAim = regexp.MustCompile(`(?i)^(to )?(find|implement|solve|write|use|learn|understand|compare|practi[cs]e)\s`)
	placesTiles = regexp.MustCompile(`(?i)\b(blank|empty|tiles|order|first|last)\b`)
)

// take notes a goal's name, and returns the line with spaces in its place.
func (g *namedGoal) take(text string, line int, above *heading) (string, error) {
	name := strings.Trim(text, " \t\"'")
	if isGoalName(name) && isPlainGoal(above.text) {
		line, *above = above.line, heading{}
		return strings.Repeat(" ", len(text)), g.set(name, line)
	}
	if !mentionsGoal(text) && !strings.Contains(strings.ToLower(text), "target") {
		return text, nil
	}
	if at := goalWithName.FindStringSubmatchIndex(text); at != nil {
		return text[:at[2]] + strings.Repeat(" ", at[3]-at[2]) + text[at[3]:], g.set(text[at[4]:at[5]], line)
	}
	if err := unreadGoal(text); err != nil && g.unmet == nil {
		g.unmet = &Error{line, err}
	}
	return text, nil
}

// unreadGoal returns the fault of a line that gives a goal in words which are not the name of one.
func unreadGoal(text string) error {
	if match := goalWithText.FindStringSubmatch(text); match != nil && countDigits(match[1]) < 3 && roleOf(text) < nearlyGoal {
		words := strings.TrimSpace(match[1])
		if !exerciseAim.MatchString(words) || placesTiles.MatchString(words) {
			return errNoSuchGoal(words)
		}
	}
	if goalInWords.MatchString(text) {
		return errors.New(`this line describes the goal in words: write "Goal:" and then last, first, spiral or a board`)
	}
	return nil
}

func (g *namedGoal) set(name string, line int) error {
	if g.line > 0 {
		return errSecondGoal(g.line)
	}
	g.name, g.line = strings.ToLower(name), line
	return nil
}

// isDrawnBy reports whether the second of two boards only shows the goal that was named between them.
func (g *namedGoal) isDrawnBy(two []entry) bool {
	if len(two) != 2 || g.line <= two[0].line || g.line > two[1].line || hasLetter(two[1].label) {
		return false
	}
	return two[1].board == model.Goal(g.name).Board(two[1].board.Size())
}

func errSecondGoal(first int) error {
	return fmt.Errorf("a second goal: line %d has one already", first)
}

var errNoGoalFollows = errors.New("no goal follows this label")
