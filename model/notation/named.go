package notation

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"slidewise/model"
)

// namedGoal follows the lines that give a goal in words, as "Goal: spiral" does.
type namedGoal struct {
	name    string
	line    int
	unclear *Error // words that are no goal's name; they are a fault unless the text gives a goal elsewhere
}

const (
	// aim starts the aim of an exercise, as in "Goal: find the shortest path".
	aim   = `\b(find|implement|solve|write|use|learn|understand|compare|practi[cs]e)\s+\pL`
	place = `\b(first|second|third|last) (board|one|line|grid|puzzle|state)\b`
)

var (
	goalWithName = regexp.MustCompile(`(?i)(?:^|[^\pL])((?:goal|target)[\pL\d_ ]*["']?\s*[:=][\s"']*` +
		`(?:blank[ _-]*)?(last|first|spiral))[\s"'.]*(?:$|[,;}]|\s\d|\s\pL+\s*[:=])`)
	goalWithText = regexp.MustCompile(`(?i)^[^\pL]*goal(?:[ _]?(?:state|board))?["']?\s*[:=][\s"']*(\pL[^=]*)$`)
	// A sentence that tells what the goal looks like must not be skipped, or the usual goal would stand in for it.
	goalInWords = regexp.MustCompile(`(?i)\b(goal|target)\b[^.;]*\b(spiral|snail|clockwise|descending|blank\W+first` +
		`|(blank|empty|space|gap)\b[^.;]*\b(in|at) the (cent(re|er)|middle|top|upper|start|beginning))\b`)
	goalByPlace = regexp.MustCompile(`(?i)` + place + `[^.:]*\b(goal|target)|(goal|target)\s[^.:]*` + place)
	// The window and its exports name a goal by its tiles.
	namesByTiles = map[model.Goal]*regexp.Regexp{
		model.BlankLast:  regexp.MustCompile(`(?i):\s*1[–-]\d\d? in order`),
		model.BlankFirst: regexp.MustCompile(`(?i):\s*blank, then 1[–-]\d\d?`),
		model.Spiral:     regexp.MustCompile(`(?i):\s*1[–-]\d\d? in a spiral`),
	}
	exerciseAim = regexp.MustCompile(`(?i)^(to )?` + aim)
	placesTiles = regexp.MustCompile(`(?i)\b(blank|empty|tiles|order|first|last)\b`)
)

// take notes a goal's name, and returns the line with spaces in its place.
func (g *namedGoal) take(text string, line int, above *label) (string, error) {
	if name := strings.Trim(text, " \t\"'#"); isGoalName(name) && above.role == goalRole {
		line, *above = above.line, label{}
		return spacesFor(text), g.set(name, line)
	} else if !mentionsGoal(text) || len(wordsOf(text)) <= 2 && countDigits(text) > 15 { // only a row's labels
		return text, nil
	}
	for goal, name := range namesByTiles {
		text = name.ReplaceAllString(text, ": "+string(goal))
	}
	switch at, other := goalWithName.FindStringSubmatchIndex(text), goalWithText.FindStringSubmatch(text); {
	case at != nil:
		return text[:at[2]] + spacesFor(text[at[2]:at[3]]) + text[at[3]:], g.set(text[at[4]:at[5]], line)
	case goalByPlace.MatchString(text) && !leadsToGoal.MatchString(text):
		return "", errors.New(`this line gives the goal by its place: take it out, and put "Goal:" before that board`)
	case other != nil && countDigits(other[1]) < 3 && roleOf(text) < goalRole &&
		(!exerciseAim.MatchString(other[1]) || placesTiles.MatchString(other[1])):
		g.unclear = cmp.Or(g.unclear, &Error{line, errNoSuchGoal(strings.TrimSpace(other[1]))})
	case goalInWords.MatchString(text):
		g.unclear = cmp.Or(g.unclear, &Error{line, errors.New(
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

func (g *namedGoal) is(board model.Board) bool {
	return model.Goal(g.name).Board(board.Size()) == board
}

func isGoalName(text string) bool {
	return slices.Contains(model.Goals(), model.Goal(strings.ToLower(text)))
}

func errNoSuchGoal(text string) error {
	return fmt.Errorf("the goal %s is not last, first, spiral or a board", quote(text))
}
