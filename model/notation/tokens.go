package notation

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// kind is a token's part in a line. Kinds are bits, so that one test can ask for any of several.
type kind uint16

const (
	word      kind = 1 << iota // a tile, several run together, or anything else
	separator                  // stands between cells
	opener                     // a bracket
	closer
	rowEnd
	labelEnd
	arrow
	space    // never a token; quotes, frames and signs that cannot be seen count as space
	lineEdge // never a token, but the neighbour of the first and the last
)

type token struct {
	text string
	at   int // its first byte in the line
	kind kind
}

const (
	separators     = "\t|│┃║┆┊╎;、,&" // the surest come last
	backwardArrows = "←⇐⟵⟸⇦⬅↑⇑⬆"
	arrows         = "→⇒⟶⟹⇨➜➔➡↦↓⇓⬇" + backwardArrows
)

func kindOf(letter rune) kind {
	switch {
	case isDigit(letter), unicode.IsLetter(letter):
		return word
	case letter == ' ':
		return space
	case letter == '/':
		return rowEnd
	case letter == ':', letter == '=':
		return labelEnd
	case strings.ContainsRune(separators, letter):
		return separator
	case strings.ContainsRune("`$<>。", letter), letter >= '─' && letter <= '╿', letter >= '⎛' && letter <= '⎭',
		unicode.In(letter, unicode.White_Space, unicode.Quotation_Mark, unicode.Cf, unicode.Variation_Selector):
		return space
	case unicode.Is(unicode.Ps, letter):
		return opener
	case unicode.Is(unicode.Pe, letter):
		return closer
	case strings.ContainsRune(arrows, letter):
		return arrow
	}
	return word
}

// tokenize appends a line's tokens. Chinese has no spaces, so a word also ends where the script changes.
func tokenize(tokens tokens, line string) tokens {
	inWord, chinese := false, false
	for at, letter := range line {
		_, size := utf8.DecodeRuneInString(line[at:])
		kind := kindOf(letter)
		if kind == word && inWord && chinese == isChinese(letter) {
			last := &tokens[len(tokens)-1]
			last.text = line[last.at : at+size]
		} else if kind != space {
			tokens = append(tokens, token{line[at : at+size], at, kind})
		}
		inWord, chinese = kind == word, isChinese(letter)
	}
	return tokens
}

// isChinese leaves out the characters that write the blank, which may stand among digits.
func isChinese(letter rune) bool {
	return letter >= utf8.RuneSelf && unicode.Is(unicode.Han, letter) && !strings.ContainsRune("空格白", letter)
}

func isDigit(letter rune) bool { return letter >= '0' && letter <= '9' }

func countDigits(text string) (n int) {
	for _, letter := range text {
		if isDigit(letter) {
			n++
		}
	}
	return n
}

func isNumber(text string) bool { return text != "" && countDigits(text) == len(text) }

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// spacesFor stands in for a part of a line, so that the rest keeps its columns.
func spacesFor(text string) string { return strings.Repeat(" ", len(text)) }

// quote keeps a message short and printable, whatever the input held.
func quote(text string) string {
	if utf8.RuneCountInString(text) > 20 {
		return fmt.Sprintf("%.20q…", text)
	}
	return fmt.Sprintf("%q", text)
}
