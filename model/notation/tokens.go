package notation

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// kind is a token's part in a line.
type kind uint8

const (
	word      kind = iota // a tile, several run together, or anything else
	space                 // never a token; quotes and frames count as space
	separator             // stands between cells
	opener                // a bracket
	closer
	slash
	labelEnd
	arrow
	lineEdge // never a token, but the neighbour of the first and the last
)

type token struct {
	text   string
	at     int32 // in bytes
	column int32 // in characters
	kind   kind
}

const (
	digitSigns     = "0123456789"
	forwardArrows  = "→⇒⟶⟹⇨➜➔➡↦↓⇓⬇"
	backwardArrows = "←⇐⟵⟸⇦⬅↑⇑⬆"
)

var asciiKinds = func() (kinds [utf8.RuneSelf]kind) {
	for kind, letters := range map[kind]string{space: " \v\f\"'`$<>", separator: ",;|&\t", opener: "[({", closer: "])}", slash: "/", labelEnd: ":="} {
		for _, letter := range letters {
			kinds[letter] = kind
		}
	}
	return kinds
}()

func kindOf(letter rune) kind {
	switch {
	case letter < utf8.RuneSelf:
		return asciiKinds[letter]
	case strings.ContainsRune("、│┃║┆┊╎", letter):
		return separator
	case strings.ContainsRune(forwardArrows+backwardArrows, letter):
		return arrow
	case unicode.In(letter, unicode.White_Space, unicode.Quotation_Mark, unicode.Cf, unicode.Variation_Selector), // the last two cannot be seen
		letter >= '─' && letter <= '╿', letter >= '⎛' && letter <= '⎭', letter == '。':
		return space
	case unicode.Is(unicode.Ps, letter):
		return opener
	case unicode.Is(unicode.Pe, letter):
		return closer
	}
	return word
}

// isChinese leaves out the characters that write the blank, which may stand among digits.
func isChinese(letter rune) bool {
	return letter >= utf8.RuneSelf && unicode.Is(unicode.Han, letter) && !strings.ContainsRune("空格白", letter)
}

// tokenize appends a line's tokens. Chinese has no spaces, so a word also ends where the script changes.
func tokenize(tokens []token, line string) []token {
	inWord, chinese, column := false, false, int32(0)
	for at := 0; at < len(line); column++ {
		letter, size := utf8.DecodeRuneInString(line[at:])
		kind := kindOf(letter)
		if kind == word && inWord && chinese == isChinese(letter) {
			last := &tokens[len(tokens)-1]
			last.text = line[last.at : at+size]
		} else if kind != space {
			tokens = append(tokens, token{line[at : at+size], int32(at), column, kind})
		}
		inWord, chinese = kind == word, isChinese(letter)
		at += size
	}
	return tokens
}

func kindAt(tokens []token, i int) kind {
	if i < 0 || i >= len(tokens) {
		return lineEdge
	}
	return tokens[i].kind
}

func isDigit(letter rune) bool { return letter >= '0' && letter <= '9' }

func countDigits(text string) (n int) {
	for i := range len(text) {
		if isDigit(rune(text[i])) {
			n++
		}
	}
	return n
}

func isNumber(text string) bool { return text != "" && countDigits(text) == len(text) }

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// quote keeps a message short and printable, whatever the input held.
func quote(text string) string {
	const most = 20
	if len(text) > most {
		return fmt.Sprintf("%.*q…", most, text)
	}
	return strconv.Quote(text)
}
