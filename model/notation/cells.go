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
	text     string
	tile     int32 // a number, model.Blank, odd or empty
	column   int32
	optional bool // it may be wrapping instead, as a bullet or a row's name is
}

const (
	odd   = -1 // neither a number nor a usual blank; it is the blank if nothing else is missing
	empty = -2 // nothing between two separators, or a gap in lined-up columns
)

const (
	maxCells        = model.MaxSide * model.MaxSide
	fewestCells     = model.MinSide * model.MinSide
	mostRunTogether = 10
)

var (
	blankNames = []string{"none", "null", "nil", "nan", "na", "blank", "empty", "gap", "space", "hole", "undefined", "空", "空格", "空白"}
	// Data tools write whole numbers as 4.0 or 4.000e+00.
	wholeFloat        = regexp.MustCompile(`^\d+(\.0+|(\.\d+)?[eE]\+0?[01])$`)
	nearlyHexadecimal = regexp.MustCompile(`^([0-9A-FxX_]{13,18}|[1-9a-f]{15})$`)
	// Sixteen cells run together in hexadecimal, as one word or as rows.
	hexadecimal = regexp.MustCompile(`^([0-9A-FxX_*.#-]{4}|[0-9A-Fa-fxX_*.#-]{16})$`)
)

func isUsualBlank(text string) bool {
	return text == "x" || text == "X" || strings.Trim(text, "_-*.") == ""
}

// couldNameBlank reports whether a word may be the blank even with no tile on one side of it.
func couldNameBlank(text string) bool {
	return utf8.RuneCountInString(text) == 1 || !hasLetter(text) || slices.Contains(blankNames, strings.ToLower(text))
}

// looksLikeTiles reports whether a word is a tile, or several run together.
func looksLikeTiles(text string) bool {
	digits := countDigits(text)
	switch {
	case digits == len(text), isUsualBlank(text), digits > 1 && utf8.RuneCountInString(text) == digits+1:
		return true
	case digits > 0 && strings.Trim(text, "0123456789xX_-*.#") == "", digits > 6 && nearlyHexadecimal.MatchString(text):
		return true
	}
	return (len(text) == 4 || len(text) == 16) && hexadecimal.MatchString(text) || digits > 1 && wholeFloat.MatchString(text)
}

// tileOf reads a word as one cell. A full stop after a number ends a sentence.
func tileOf(text string) int32 {
	const mostDigits = 9 // that fit
	if len(text) == 1 && isDigit(rune(text[0])) {
		return int32(text[0] - '0')
	}
	if number := strings.TrimSuffix(text, "."); len(number) <= mostDigits && isNumber(number) {
		n, _ := strconv.Atoi(number)
		return int32(n)
	}
	if isUsualBlank(text) {
		return model.Blank
	}
	if strings.ContainsAny(text, ".+") && wholeFloat.MatchString(text) {
		if n, err := strconv.ParseFloat(text, 64); err == nil && n <= maxCells && n == float64(int32(n)) {
			return int32(n)
		}
	}
	return odd
}

// mustRunTogether reports whether a word can only be several tiles.
func mustRunTogether(text string) bool {
	if isNumber(text) {
		return len(text) > 2
	}
	tile := tileOf(text)
	return (tile == odd || tile >= maxCells) && looksLikeTiles(text)
}

// letters reads a word as one cell for each character.
func letters(c cell) []cell {
	cells := make([]cell, 0, len(c.text))
	hex := len(c.text)-countDigits(c.text) > 1 && hexadecimal.MatchString(c.text)
	for at, letter := range c.text {
		_, size := utf8.DecodeRuneInString(c.text[at:])
		next := cell{text: c.text[at : at+size], tile: letter - '0', column: c.column + int32(len(cells))}
		if !isDigit(letter) {
			next.tile = tileOf(next.text)
			next.optional = (at == 0 || at+size == len(c.text)) && mayBeWrapping(next.text)
			if n, err := strconv.ParseInt(next.text, 16, 32); err == nil && (hex || len(c.text) == 4 && letter < 'a') {
				next.tile, next.optional = int32(n), false
			}
		}
		cells = append(cells, next)
	}
	return cells
}

// withSpaceAsBlank joins two words that are fifteen tiles in hexadecimal, as in "123456789 ABDEFC".
func withSpaceAsBlank(line string) string {
	words := strings.FieldsFunc(line, func(letter rune) bool { return kindOf(letter) != word })
	for i := 1; i < len(words); i++ {
		if a, b := words[i-1], words[i]; max(len(a), len(b)) < 15 && hasLetter(a+b) && nearlyHexadecimal.MatchString(a+b) && strings.Count(a+b, "1") == 1 && countDigits(a+b) <= 9 {
			line = strings.Replace(line, a+" "+b, a+"_"+b, 1)
		}
	}
	return line
}

// mayBeWrapping reports whether a word at the end of a row can be something other than a cell.
func mayBeWrapping(text string) bool {
	digits := countDigits(text)
	return strings.Trim(text, "xX_") != "" && (digits == 0 || digits < len(text)-1 && tileOf(text) == odd)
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
