package practice

import (
	"regexp"
	"slices"
	"strings"

	"slidewise/ui/internal/words"
)

func readNumber(text string) (given, complaint string) {
	n, err := words.ParseNumber(text)
	if err != nil {
		return "", "Type a whole number."
	}
	return words.Number(n), ""
}

// betweenLetters matches what people write between the names of nodes.
var betweenLetters = regexp.MustCompile(`\b(AND|THEN)\b|[^A-Z0-9]`)

// readLetters reads the names of three nodes of a tree, and returns them as "B, E, C".
func readLetters(text string, tree []Card) (given, complaint string) {
	letters := strings.Split(betweenLetters.ReplaceAllString(strings.ToUpper(text), ""), "")
	unknown := func(letter string) bool {
		return !slices.ContainsFunc(tree, func(c Card) bool { return c.Name == letter })
	}
	if len(letters) != 3 || slices.ContainsFunc(letters, unknown) {
		return "", "Type the letters of three nodes, in order."
	}
	return strings.Join(letters, ", "), ""
}
