package notation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"slidewise/model"
)

// cell is one place in a row.
type cell struct {
	text string
	tile int // a number, model.Blank, odd or empty
	at   int // its first byte in the line
}

const (
	odd   = -1 // neither a number nor a usual blank; it is the blank if nothing else is missing
	empty = -2 // nothing between two separators, or a gap in lined-up columns

	maxCells        = model.MaxSide * model.MaxSide
	fewestCells     = model.MinSide * model.MinSide
	mostRunTogether = 10
)

var (
	blankNames = strings.Fields("none null nil nan na blank empty gap space hole undefined 空格 空白")
	// A 4×4 board may be run together in hexadecimal, row by row or whole.
	hexadecimal       = regexp.MustCompile(`^([0-9A-FxX_*.#-]{4}|[0-9A-Fa-fxX_*.#-]{16})$`)
	nearlyHexadecimal = regexp.MustCompile(`^([0-9A-FxX_]{13,18}|[1-9a-f]{15})$`)
)

// couldNameBlank reports whether a word may be the blank even with no tile on one side of it.
func couldNameBlank(text string) bool {
	return utf8.RuneCountInString(text) == 1 || !hasLetter(text) || slices.Contains(blankNames, strings.ToLower(text))
}

// looksLikeTiles reports whether a word is a tile, or several run together.
func looksLikeTiles(text string) bool {
	digits := countDigits(text)
	return digits == len(text) || digits > 0 && strings.Trim(text, "0123456789xX_-*.#") == "" ||
		tileOf(text) == model.Blank || digits > 1 && utf8.RuneCountInString(text) == digits+1 ||
		digits > 6 && nearlyHexadecimal.MatchString(text) || len(text)%4 == 0 && hexadecimal.MatchString(text)
}

// tileOf reads a word as one cell. A full stop after a number ends a sentence.
func tileOf(text string) int {
	if len(text) == 1 && isDigit(rune(text[0])) {
		return int(text[0] - '0')
	} else if number := strings.TrimSuffix(text, "."); isNumber(number) && len(number) < mostRunTogether {
		tile, _ := strconv.Atoi(number) // nine digits always fit
		return tile
	} else if text == "x" || text == "X" || strings.Trim(text, "_-*.") == "" {
		return model.Blank
	}
	return odd
}

// runsTogether reports whether a word can only be several tiles.
func runsTogether(c cell) bool {
	return len(c.text) > 2 && isNumber(c.text) || (c.tile == odd || c.tile >= maxCells) && looksLikeTiles(c.text)
}

// characters reads a word as one cell for each character.
func characters(whole cell) []cell {
	cells := make([]cell, 0, len(whole.text))
	for at, letter := range whole.text {
		text := whole.text[at : at+utf8.RuneLen(letter)]
		next := cell{text, tileOf(text), whole.at + at}
		if next.tile == odd && hexadecimal.MatchString(whole.text) {
			next.tile = strings.Index("0123456789abcdef", strings.ToLower(text))
		}
		cells = append(cells, next)
	}
	return cells
}

// withSpaceAsBlank joins two words that are fifteen tiles in hexadecimal, as in "123456789 ABDEFC".
func withSpaceAsBlank(line string) string {
	words := strings.FieldsFunc(line, func(letter rune) bool { return kindOf(letter) != word })
	for i := 1; i < len(words); i++ {
		a, b := words[i-1], words[i]
		if both := a + b; max(len(a), len(b)) < 15 && strings.Count(both, "1") == 1 && countDigits(both) <= 9 &&
			nearlyHexadecimal.MatchString(both) {
			line = strings.Replace(line, a+" "+b, a+"_"+b, 1)
		}
	}
	return line
}

// mayBeMargin reports whether a cell at the end of a row can be something else, such as a bullet or the row's name.
func mayBeMargin(c cell) bool {
	digits := countDigits(c.text)
	return !isTile(c) && strings.Trim(c.text, "xX_0") != "" && (digits == 0 || digits < len(c.text)-1)
}

func isEmpty(c cell) bool { return c.tile == empty }

func isTile(c cell) bool { return c.tile > model.Blank }

func countCells(cells []cell, is func(cell) bool) (n int) {
	for _, c := range cells {
		if is(c) {
			n++
		}
	}
	return n
}

// withoutPadding takes the empty cells off both ends of a row.
func withoutPadding(cells []cell) []cell {
	for len(cells) > 0 && isEmpty(cells[0]) {
		cells = cells[1:]
	}
	for len(cells) > 0 && isEmpty(cells[len(cells)-1]) {
		cells = cells[:len(cells)-1]
	}
	return cells
}
