package notation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	listLabel  = regexp.MustCompile(`^\s*[\pL_][\pL_ ]*[:=]`)
	blankWord  = regexp.MustCompile(`blank|empty|space|gap|空格`)
	countFirst = regexp.MustCompile(`^\s*(?:(?:moves|steps)\s*:\s*)?(\d+) *(?:(?:moves|steps)\s*:|(?:moves|steps)?\r?\n)`)
	countLast  = regexp.MustCompile(`(?:\bin |[\s(])(\d+) *(?:moves|steps)[\s).]*$`)
	noArrows   = strings.NewReplacer("↑", " ", "↓", " ", "←", " ", "→", " ")
)

// parseSteps reads a list of moves without its wrapping: a label, a count, and arrows that are not moves.
// It also reports whether the text speaks of the blank.
func parseSteps(text string) (steps []step, namesBlank bool, err error) {
	text = strings.ToLower(norm.NFKC.String(text))
	if label := listLabel.FindString(text); label != "" {
		if _, _, err := scanSteps(label); err != nil {
			text = blankWord.FindString(label) + " " + text[len(label):]
		}
	}
	// A number is the count only if it is right. Otherwise it may be a tile.
	for _, count := range []*regexp.Regexp{countFirst, countLast} {
		at := count.FindStringSubmatchIndex(text)
		if at == nil {
			continue
		}
		steps, namesBlank, err = stepsAmongArrows(text[:at[0]] + " " + text[at[1]:])
		if err == nil && strconv.Itoa(len(steps)) == text[at[2]:at[3]] && (!isNumber(strings.TrimSpace(text[at[0]:at[1]])) || allWays(steps)) {
			return steps, namesBlank, nil
		}
	}
	return stepsAmongArrows(text)
}

// allWays reports whether there are several steps, and each is a direction alone.
func allWays(steps []step) bool {
	return len(steps) > 1 && !slices.ContainsFunc(steps, func(s step) bool { return s.tile != "" })
}

// stepsAmongArrows leaves out arrows that only join spelled moves ("Up → Left") or repeat them ("Up ↑, Left ←").
func stepsAmongArrows(text string) ([]step, bool, error) {
	if !strings.ContainsAny(text, "↑↓←→") {
		return scanSteps(text)
	}
	spelled, namesBlank, err := scanSteps(noArrows.Replace(text))
	var ways, arrows []step
	for _, s := range spelled {
		if s.hasWay {
			ways = append(ways, step{way: s.way})
		}
	}
	for _, letter := range text {
		if strings.ContainsRune("↑↓←→", letter) {
			arrows = append(arrows, step{way: moveByName[letter]})
		}
	}
	joins := len(ways) > 1 && !strings.ContainsAny(text, "↑↓←")
	if err == nil && (joins || slices.Equal(ways, arrows)) {
		return spelled, namesBlank, nil
	}
	return scanSteps(text)
}
