package notation

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"slidewise/model"
)

// kind is a token's part in a line.
type kind uint8

const (
	word    kind = iota // a tile, several run together, or anything else
	space               // never a token; quotes count as space
	cellEnd             // , ; | or a tab: two with nothing between them make an empty cell
	rowEnd              // a slash or a bracket
	labelEnd
)

type token struct {
	kind kind
	text string
}

// maxTokens is far more than any board needs, however it is punctuated.
const maxTokens = 20 * model.MaxSide * model.MaxSide

var asciiKinds = func() (kinds [utf8.RuneSelf]kind) {
	for kind, letters := range map[kind]string{space: " \v\f\"'`", cellEnd: ",;|\t", rowEnd: "/[](){}", labelEnd: ":="} {
		for _, letter := range letters {
			kinds[letter] = kind
		}
	}
	return kinds
}()

func kindAt(line string) (kind, int) {
	if line[0] < utf8.RuneSelf {
		return asciiKinds[line[0]], 1
	}
	letter, size := utf8.DecodeRuneInString(line)
	if unicode.In(letter, unicode.White_Space, unicode.Quotation_Mark, unicode.Cf) { // Cf is what cannot be seen
		return space, size
	}
	return word, size
}

// tokenize appends a line's tokens, up to any comment. It reports false if there are too many.
func tokenize(tokens []token, line string) ([]token, bool) {
	for line != "" && line[0] != '#' && len(tokens) <= maxTokens {
		kind, end := kindAt(line)
		for kind == word && end < len(line) && line[end] != '#' {
			next, size := kindAt(line[end:])
			if next != word {
				break
			}
			end += size
		}
		if kind != space {
			tokens = append(tokens, token{kind, withoutPoint(line[:end])})
		}
		line = line[end:]
	}
	return tokens, len(tokens) <= maxTokens
}

// withoutPoint turns 4.0 into 4. Data tools write a column so once it has an empty cell.
func withoutPoint(text string) string {
	if len(text) > 2 && strings.HasSuffix(text, ".0") && all(text[:len(text)-2], isDigit) {
		return text[:len(text)-2]
	}
	return text
}

func isDigit(letter byte) bool { return letter >= '0' && letter <= '9' }

func isBlank(letter byte) bool { return strings.IndexByte("xX_-*.", letter) >= 0 }

func all(text string, is func(byte) bool) bool {
	for i := range len(text) {
		if !is(text[i]) {
			return false
		}
	}
	return true
}

func (t token) isNumber() bool { return t.kind == word && all(t.text, isDigit) }

// isTiles reports whether a word is made of digits and blanks alone.
func (t token) isTiles() bool {
	return t.kind == word && all(t.text, func(letter byte) bool { return isDigit(letter) || isBlank(letter) })
}

var threeLetters = regexp.MustCompile(`\pL{3}`)

// isProse reports whether a token is a word of some language, as 8-puzzle is and x is not.
func (t token) isProse() bool {
	first, _ := utf8.DecodeRuneInString(t.text)
	return t.kind == word && !t.isTiles() && (unicode.IsLetter(first) || threeLetters.MatchString(t.text))
}

// tile reads a word as one tile.
func (t token) tile() (int32, error) {
	const longest = 9 // digits that fit
	if len(t.text) <= longest && all(t.text, isDigit) {
		var n int32
		for i := range len(t.text) {
			n = 10*n + int32(t.text[i]-'0')
		}
		return n, nil
	}
	switch {
	case t.text == "x" || t.text == "X" || strings.Trim(t.text, "_-*.") == "":
		return model.Blank, nil
	case t.isTiles() && len(t.text) > mostRunTogether:
		return 0, fmt.Errorf("%s has more than %d tiles run together: put spaces between them", quote(t.text), mostRunTogether)
	}
	return 0, fmt.Errorf("%s is not a tile: use numbers, and x or 0 for the blank", quote(t.text))
}

// quote keeps a message short and printable, whatever the input held.
func quote(text string) string {
	const most = 20
	if len(text) > most {
		return fmt.Sprintf("%.*q…", most, text)
	}
	return strconv.Quote(text)
}
