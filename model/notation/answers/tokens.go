package answers

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"slidewise/model"
)

// A token's class is one character, so that several classes make a set and a line's classes make its shape.
// The signs in keptSigns are their own classes.
const (
	number    = "N" // a whole one
	fraction  = "F" // a time or a mean, and never a tile
	gap       = "G" // a way to draw the blank
	arrow     = "A" // a direction, or what joins two moves
	letters   = "L" // directions as u, d, l and r
	spelled   = "S" // directions in words
	foreign   = "X" // a move that this puzzle does not have
	filler    = "I" // a word that may stand between two moves
	verb      = "V" // a filler that may come before a tile
	blankWord = "B" // a filler that makes the directions the blank's
	unit      = "U" // what a count counts
	title     = "T" // a word that announces the answer
	prose     = "P" // any other word
	otherSign = "-"

	keptSigns = ":=[](){}.,!?"
	anySign   = keptSigns + otherSign
	anyWay    = arrow + letters + spelled + foreign
	anyWord   = filler + verb + blankWord + unit + title + prose
)

var vocabulary = map[string]string{}

func init() {
	for class, words := range map[string]string{
		gap:     "x b e none null nil",
		foreign: "north south east west",
		filler: "then the to and with go goes step action direction start initial root goal end done" +
			" solved optimal ok 向 第 步",
		verb:      "move moved moving slide slides slid tile swap 移 动",
		blankWord: "blank empty space gap 空 格",
		unit:      "moves steps actions directions tiles nodes ms",
		title:     "path solution answer plan",
	} {
		for word := range strings.FieldsSeq(words) {
			vocabulary[word] = class
		}
	}
}

type token struct {
	class, text string
	end         int // its last column
}

func (t token) is(classes string) bool {
	return t.class != "" && strings.IndexByte(classes, t.class[0]) >= 0
}

func (t token) says(words ...string) bool { return slices.Contains(words, t.text) }

func (t token) value() int {
	n, _ := strconv.Atoi(t.text) // a gap is 0, and a number that is too large is the largest
	return max(n, 0)
}

type tokens []token

// at is safe at any index.
func (t tokens) at(i int) token {
	if i < 0 || i >= len(t) {
		return token{}
	}
	return t[i]
}

func (t tokens) has(classes string) bool {
	return slices.ContainsFunc(t, func(one token) bool { return one.is(classes) })
}

func (t tokens) shape() string {
	shape := make([]byte, len(t))
	for i := range t {
		shape[i] = t[i].class[0]
	}
	return string(shape)
}

const wayLetters = "udlr↑↓←→上下左右" // each four in the order of model.Move

var (
	wayRunes = []rune(wayLetters)
	initials = strings.NewReplacer("up", "u", "down", "d", "left", "l", "right", "r", "move", "")
	wayWords = regexp.MustCompile(`^(move)?(up|down|left|right)+$`)
	colour   = regexp.MustCompile("\x1b\\[[0-9;]*m")
	clock    = regexp.MustCompile(`^:\d\d:\d\d`)
)

func classOfWord(word string) string {
	switch {
	case vocabulary[word] != "":
		return vocabulary[word]
	case strings.Trim(word, wayLetters) == "":
		return letters
	case wayWords.MatchString(word):
		return spelled
	}
	return prose
}

// moves returns the directions that a token stands for.
func (t token) moves() (moves []model.Move) {
	if t.is(arrow + letters + spelled) {
		for _, letter := range initials.Replace(t.text) {
			moves = append(moves, model.Move(slices.Index(wayRunes, letter)%4))
		}
	}
	return moves
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// isLetter leaves out Chinese, which has no spaces, so that each of its characters is a word.
func isLetter(r rune) bool {
	return r >= 'a' && r <= 'z' || r >= utf8.RuneSelf && unicode.IsLetter(r) && !unicode.Is(unicode.Han, r)
}

// mostTokens is several times what the longest path of any search here takes on a 3×3 board.
const mostTokens = 2_000_000

// tokenize returns the tokens of a line in lower case. Spaces, quotes and "->" make none.
func tokenize(line string) tokens {
	t := make(tokens, 0, min(len(line)/2, 64))
	if strings.Contains(line, "\x1b") {
		line = colour.ReplaceAllString(line, "")
	}
	line = strings.ToLower(norm.NFKC.String(line))
	runeAt := func(i int) rune {
		r, _ := utf8.DecodeRuneInString(line[min(i, len(line)):])
		return r
	}
	past := func(i int, holds func(rune) bool) int {
		if length := strings.IndexFunc(line[i:], func(r rune) bool { return !holds(r) }); length >= 0 {
			return i + length
		}
		return len(line)
	}
	before := ' '
	for from, column := 0, 0; from < len(line) && len(t) <= mostTokens; {
		r, size := utf8.DecodeRuneInString(line[from:])
		c, to := otherSign, from+size
		afterWord := isLetter(before) || isDigit(before)
		switch {
		case r == ' ':
			c = ""
		case isDigit(r):
			c, to = number, past(to, isDigit)
			if runeAt(to) == '.' && isDigit(runeAt(to+1)) || runeAt(to) == ':' && clock.MatchString(line[to:]) {
				c, to = fraction, past(to, func(r rune) bool { return isDigit(r) || r == '.' || r == ':' })
			}
		case isLetter(r):
			to = past(to, isLetter)
			if next := runeAt(to + 1); runeAt(to) == '\'' && isLetter(next) && !strings.ContainsRune("udr", next) {
				to = past(to+1, isLetter) // as in can't and we'll
			}
			c = classOfWord(line[from:to])
			if runeAt(to) == '=' && runeAt(to+1) != '>' && c == letters { // d=5
				c = prose
			}
		case r == '-' && !afterWord && runeAt(to) == '1' && !isDigit(runeAt(to+1)):
			c, to = gap, to+1
		case (r == '-' || r == '=') && runeAt(to) == '>':
			c, to = "", to+1
		case strings.ContainsRune("↑↓←→", r):
			c = arrow
		case unicode.IsLetter(r):
			c = classOfWord(line[from:to])
		case (r == '\'' || r == '"') && !afterWord && (runeAt(to) == r || runeAt(to) == ' ' && runeAt(to+1) == r):
			c, to = gap, to+strings.IndexRune(line[to:], r)+1 // an empty string
		case unicode.IsSpace(r) || strings.ContainsRune("'\"‘’“”`", r):
			c = ""
		case strings.ContainsRune("_*.-#□", r):
			to = past(to, func(next rune) bool { return next == r })
			inWord := isLetter(before) || isLetter(runeAt(to))
			if r == '_' && inWord {
				c = ""
			} else if r == '_' || r == '*' && !inWord || !afterWord && !inWord && !isDigit(runeAt(to)) {
				c = gap
			}
		}
		if c == otherSign && strings.Contains(keptSigns, line[from:to]) {
			c = line[from:to]
		}
		column += utf8.RuneCountInString(line[from:to])
		if c != "" {
			t = append(t, token{c, line[from:to], column})
		}
		before, _ = utf8.DecodeLastRuneInString(line[:to])
		from = to
	}
	return t
}
