package typeface

import (
	"sort"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"
)

// Wrap breaks a text into lines no wider than width, by Unicode's rules (UAX #14), and at every "\n".
// A word is split only if it is wider than a whole line. There is always a line, and a line holds
// at least one character however narrow it is. The time grows in step with the text's length.
func Wrap(text string, width float64, measure func(line string) float64) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		lines = append(lines, wrapParagraph([]rune(paragraph), width, measure)...)
	}
	return lines
}

func wrapParagraph(text []rune, width float64, measure func(string) float64) (lines []string) {
	if len(text) == 0 {
		return []string{""}
	}
	start := 0
	lineUpTo := func(b lineBreak) string { return strings.TrimRightFunc(string(text[start:b.at]), unicode.IsSpace) }
	for breaks := lineBreaks(text); len(breaks) > 0; {
		fitting := countWhile(len(breaks), func(i int) bool { return measure(lineUpTo(breaks[i])) <= width })
		// The last of the best breaks that fit ends the line.
		best := 0
		for i, b := range breaks[:fitting] {
			if b.quality >= breaks[best].quality {
				best = i
			}
		}
		lines = append(lines, lineUpTo(breaks[best]))
		start, breaks = breaks[best].at, breaks[best+1:]
	}
	return lines
}

// countWhile counts the indexes below n that come before the first one that fails a test.
// It looks ahead by doubling, so that a long text is never measured far past the end of a line.
func countWhile(n int, passes func(i int) bool) int {
	low, high := 0, min(n, 64)
	for passes(high - 1) {
		if high == n {
			return n
		}
		low, high = high, min(n, 2*high)
	}
	return low + sort.Search(high-1-low, func(i int) bool { return !passes(low + i) })
}

// lineBreak is a place where a line may end.
type lineBreak struct {
	at      int // the index of the rune that would begin the next line
	quality breakQuality
}

type breakQuality uint8

// The qualities, from worst to best.
const (
	betweenLetters breakQuality = iota
	insideWord                  // where Unicode allows it, as after a hyphen or a slash
	betweenWords
)

// lineBreaks lists the end of every character that no space follows. A letter with its accents is one character.
func lineBreaks(text []rune) (breaks []lineBreak) {
	var segments segmenter.Segmenter
	segments.Init(text)
	allowed := make([]bool, len(text)+1)
	for lines := segments.LineIterator(); lines.Next(); {
		allowed[lines.Line().Offset] = true
	}
	for characters := segments.GraphemeIterator(); characters.Next(); {
		switch at := characters.Grapheme().Offset; {
		case at == 0 || unicode.IsSpace(text[at]):
		case at > 1 && text[at-1] == ' ' && unicode.IsDigit(text[at-2]) && unicode.IsDigit(text[at]):
			breaks = append(breaks, lineBreak{at, insideWord}) // a board, such as 1 2/3 0, is one word
		case text[at-1] == ' ': // Unicode would tie "/home" or ".png" to the word before it
			breaks = append(breaks, lineBreak{at, betweenWords})
		case !allowed[at]:
			breaks = append(breaks, lineBreak{at, betweenLetters})
		case isEastAsian(text[at-1]) || isEastAsian(text[at]):
			breaks = append(breaks, lineBreak{at, betweenWords})
		default:
			breaks = append(breaks, lineBreak{at, insideWord})
		}
	}
	return append(breaks, lineBreak{len(text), betweenWords})
}

// isEastAsian reports whether a letter is of a script that puts no spaces between its words.
func isEastAsian(letter rune) bool {
	return unicode.In(letter, unicode.Han, unicode.Hiragana, unicode.Katakana)
}
