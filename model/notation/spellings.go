package notation

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"slidewise/model"
)

// spelling is a way to write tiles. A text keeps to one, and the right one makes whole boards of all of it.
type spelling struct {
	inNumbers func(line string) string // rewrites a line with tiles from 1
	sign      string                   // a cell that every board must have, unless empty
}

var otherSpellings = []spelling{
	{inNumbers: withHashAsBlank},
	{inNumbers: eachWord(fromZero), sign: "-1"},
	{inNumbers: eachWord(lettered('W', 1))}, // X is still the blank
	{inNumbers: eachWord(lettered('Z', 1))},
	{inNumbers: eachWord(lettered('F', 10)), sign: "10"}, // hexadecimal
	{inNumbers: eachWord(asRowOfTwo)},
}

// readInAnySpelling reads a text as it stands, and failing that, in each of the other spellings.
func readInAnySpelling(text string, options Options) (Document, error) {
	plain := reader{scanner: scanner{unread: text, options: options}}
	document, err := plain.read()
	if err != nil && strings.ContainsAny(text, "\uFFFD\x00") {
		return document, errors.New("this is not text in UTF-8: if it is text, save it as UTF-8")
	}
	for i, spelling := range otherSpellings {
		// Several whole boards have shown the spelling, unless a # has been taken for a comment.
		if err == nil || plain.boards.count > 1 && (i > 0 || !strings.Contains(text, "#")) {
			break
		} else if !spelling.isWorthTrying(text, options) {
			continue
		}
		other := reader{scanner: scanner{unread: text, options: options, spelling: spelling}}
		if found, otherErr := other.read(); otherErr == nil || errors.Is(err, errNoBoard) {
			document, err = found, otherErr
		}
	}
	return document, err
}

// isWorthTrying spares a long text from being read again in a spelling that makes no board of its beginning.
func (s spelling) isWorthTrying(text string, options Options) bool {
	const sample = 32 << 10
	if len(text) <= sample {
		return true
	}
	trial := reader{scanner: scanner{unread: text[:sample], options: options, spelling: s}}
	_, _ = trial.read() // the cut may spoil the last board
	return trial.boards.count > 0
}

// fits reports whether a board is surely in this spelling. Only the plain one may write its blank as the last number.
func (s spelling) fits(rows grid, board model.Board) bool {
	return s.inNumbers == nil || rows.hasBlank(board.Size()) &&
		(s.sign == "" || slices.ContainsFunc(rows.cells(), func(c cell) bool { return c.text == s.sign }))
}

// foreign replaces a number that has no place in a spelling, so that it cannot help to complete a board.
const foreign = "99"

func (s spelling) isForeign(r run) bool {
	return s.inNumbers != nil && len(r.cells) > 1 && strings.Contains(r.own(), foreign)
}

var (
	wordOrSign      = regexp.MustCompile(`[\pL\d_*.?-]+`)
	wordedComment   = regexp.MustCompile(`^\s*#.*\pL\pL|#+\s*\pL|$`)
	eightLetters    = regexp.MustCompile(`^[A-H]*[_*.xX0-]?[A-H]*$`)
	lettersAsDigits = strings.NewReplacer(strings.Split("A1B2C3D4E5F6G7H8", "")...)
)

func withHashAsBlank(line string) string {
	end := wordedComment.FindStringIndex(line)[0]
	return strings.ReplaceAll(line[:end], "#", "_") + line[end:]
}

// eachWord rewrites a line word by word. A letter may become two digits, so all is made twice as wide to stay lined up.
func eachWord(rewrite func(string) string) func(string) string {
	padded := func(word string) string { return fmt.Sprintf("%2s", rewrite(word)) }
	return func(line string) string {
		return wordOrSign.ReplaceAllStringFunc(strings.ReplaceAll(line, " ", "  "), padded)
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
		switch letter := rune(strings.ToUpper(word)[0]); {
		case len(word) == 1 && letter >= 'A' && letter <= last:
			return strconv.Itoa(int(letter-'A') + first)
		case isNumber(word) && tileOf(word) >= first && tileOf(word) < maxCells:
			return foreign
		case first == 1 && len(word)%3 == 0 && eightLetters.MatchString(word): // a 3×3 board, or a row, run together
			return lettersAsDigits.Replace(word)
		}
		return word
	}
}

func asRowOfTwo(word string) string {
	if len(word) == 2 && countDigits(word) > 0 && looksLikeTiles(strings.Replace(word, "b", "x", 1)) {
		return word[:1] + " " + word[1:] + "/"
	} else if isNumber(word) {
		return foreign
	}
	return word
}
