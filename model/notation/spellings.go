package notation

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// spelling is a way to write tiles. A text keeps to one, and the right one makes whole boards of all of it.
type spelling struct {
	inNumbers func(line string) string // rewrites a line with tiles from 1
	sign      string                   // a cell that every board must have, unless empty
}

// otherSpellings are tried in turn on a text that cannot be read as it stands.
var otherSpellings = []spelling{
	{inNumbers: withHashAsBlank},
	{inNumbers: eachWord(fromZero), sign: "-1"},
	{inNumbers: eachWord(lettered('W', 1))}, // X is still the blank
	{inNumbers: eachWord(lettered('Z', 1))},
	{inNumbers: eachWord(lettered('F', 10)), sign: "10"}, // hexadecimal
	{inNumbers: eachWord(asRowOfTwo)},
}

// noTile replaces a number that is foreign to a spelling, so that it cannot help to complete a board.
const noTile = "99"

func isForeign(c cell) bool { return c.text == noTile }

var (
	wordOrSign    = regexp.MustCompile(`[\pL\d_*.?-]+`)
	wordedComment = regexp.MustCompile(`^\s*#.*\pL\pL|#+\s*\pL|$`)
	eightLetters  = regexp.MustCompile(`^[A-H]*[_*.xX0-]?[A-H]*$`)
)

func withHashAsBlank(line string) string {
	end := wordedComment.FindStringIndex(line)[0]
	return strings.ReplaceAll(line[:end], "#", "_") + line[end:]
}

// eachWord rewrites a line word by word. A letter may become two digits, so all is made twice as wide to stay lined up.
func eachWord(rewrite func(string) string) func(string) string {
	return func(line string) string {
		return wordOrSign.ReplaceAllStringFunc(strings.ReplaceAll(line, " ", "  "), func(word string) string {
			return fmt.Sprintf("%2s", rewrite(word))
		})
	}
}

func fromZero(word string) string {
	if n, err := strconv.Atoi(word); err == nil && n >= 0 && n < maxCells {
		return strconv.Itoa(n + 1)
	}
	return word
}

// lettered reads the letters from A to last as the tiles from first on.
func lettered(last rune, first int) func(string) string {
	return func(word string) string {
		if letter := rune(strings.ToUpper(word)[0]); len(word) == 1 && letter >= 'A' && letter <= last {
			return strconv.Itoa(int(letter-'A') + first)
		}
		if n, err := strconv.Atoi(word); err == nil && n >= first && n < maxCells {
			return noTile
		}
		if first == 1 && len(word)%3 == 0 && eightLetters.MatchString(word) { // a 3×3 board, or a row, run together
			return lettersAsDigits.Replace(word)
		}
		return word
	}
}

var lettersAsDigits = strings.NewReplacer("A", "1", "B", "2", "C", "3", "D", "4", "E", "5", "F", "6", "G", "7", "H", "8")

func asRowOfTwo(word string) string {
	if len(word) == 2 && countDigits(word) > 0 && looksLikeTiles(strings.Replace(word, "b", "x", 1)) {
		return word[:1] + " " + word[1:] + "/"
	} else if isNumber(word) {
		return noTile
	}
	return word
}
