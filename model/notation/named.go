package notation

import (
	"cmp"
	"errors"
	"regexp"
	"strings"
)

// namedGoal follows the labels that give a goal by its name, as "Goal: spiral" does.
type namedGoal struct {
	name  string
	line  int
	unmet *Error // a goal's label that had neither a name nor a board; it is a fault unless the text gives a goal elsewhere
}

// aim starts the aim of an exercise, as in "Goal: find the shortest path".
const aim = `\b(find|implement|solve|write|use|learn|understand|compare|practi[cs]e)\s+\pL`

const place = `\b(first|second|third|last) (board|one|line|grid|puzzle|state)\b`

var (
	goalWithName = regexp.MustCompile(`(?i)(?:^|[^\pL])((?:goal|target)[\pL\d_ ]*["']?\s*[:=][\s"']*(?:blank[ _-]*)?(last|first|spiral))[\s"'.]*(?:$|[,;}]|\s\d|\s\pL+\s*[:=])`)
	goalWithText = regexp.MustCompile(`(?i)^[^\pL]*goal(?:[ _]?(?:state|board))?["']?\s*[:=][\s"']*(\pL[^=]*)$`)
	// A sentence that tells what the goal looks like must not be skipped, or the usual goal would stand in for it.
	goalInWords = regexp.MustCompile(`(?i)\b(goal|target)\b[^.;]*\b(spiral|snail|clockwise|descending|blank\W+first|(blank|empty|space|gap)\b[^.;]*\b(in|at) the (cent(re|er)|middle|top|upper|start|beginning))\b`)
	goalByPlace = regexp.MustCompile(`(?i)` + place + `[^.:]*\b(goal|target)|(goal|target)\s[^.:]*` + place)
	exerciseAim = regexp.MustCompile(`(?i)^(to )?` + aim)
	placesTiles = regexp.MustCompile(`(?i)\b(blank|empty|tiles|order|first|last)\b`)
)

// take notes a goal's name, and returns the line with spaces in its place.
func (g *namedGoal) take(text string, line int, above *heading) (string, error) {
	name := strings.Trim(text, " \t\"'#")
	if isGoalName(name) && roleOf(above.text) == goalRole {
		line, *above = above.line, heading{}
		return spacesFor(text), g.set(name, line)
	}
	if !mentionsGoal(text) || len(wordsOf(text)) <= 2 && countDigits(text) > 15 { // a row of a table has only labels
		return text, nil
	}
	if at := goalWithName.FindStringSubmatchIndex(text); at != nil {
		return text[:at[2]] + spacesFor(text[at[2]:at[3]]) + text[at[3]:], g.set(text[at[4]:at[5]], line)
	}
	if goalByPlace.MatchString(text) && !leadsToGoal.MatchString(text) {
		return "", errors.New(`this line gives the goal by its place: take it out, and put "Goal:" before that board`)
	}
	if match := goalWithText.FindStringSubmatch(text); match != nil && countDigits(match[1]) < 3 && roleOf(text) < goalRole &&
		(!exerciseAim.MatchString(match[1]) || placesTiles.MatchString(match[1])) {
		g.unmet = cmp.Or(g.unmet, &Error{line, errNoSuchGoal(strings.TrimSpace(match[1]))})
	} else if goalInWords.MatchString(text) {
		g.unmet = cmp.Or(g.unmet, &Error{line, errors.New(
			`this line describes the goal in words: write "Goal:" and then last, first, spiral or a board`)})
	}
	return text, nil
}

func (g *namedGoal) set(name string, line int) error {
	if g.line > 0 && !strings.EqualFold(name, g.name) {
		return errSecondGoal(g.line)
	}
	g.name, g.line = strings.ToLower(name), line
	return nil
}
