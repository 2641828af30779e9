package answers

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"slidewise/model"
)

// class is what a token may mean in an answer.
type class uint8

const (
	none      class = iota // before the first token of a line, and after the last
	sign                   // punctuation
	number                 // a whole one
	fraction               // a time or a mean, and never a tile
	gap                    // a way to draw the blank
	arrow                  // a direction, or what joins two moves
	letters                // directions as u, d, l and r
	spelled                // directions in words
	filler                 // a word that may stand between two moves
	verb                   // a filler that may come before a tile
	blankWord              // a filler that makes the directions the blank's
	unit                   // what a count counts
	title                  // a word that announces the answer
	prose                  // any other word
)

type token struct {
	class class
	text  string
	end   int // its last column
}

type tokens []token

// at is safe at any index.
func (t tokens) at(i int) token {
	if i < 0 || i >= len(t) {
		return token{}
	}
	return t[i]
}

func (t token) isWay() bool  { return t.class >= arrow && t.class <= spelled }
func (t token) isWord() bool { return t.class >= filler }

// isOneOf reports whether the token is one of some signs.
func (t token) isOneOf(signs string) bool { return t.class == sign && strings.Contains(signs, t.text) }

func (t token) value() int {
	n, _ := strconv.Atoi(t.text) // a gap is 0, and a number that is too large is the largest
	return max(n, 0)
}

var vocabulary = func() map[string]class {
	all := map[string]class{}
	for c, words := range map[class]string{
		gap:       "x b e none null nil",
		filler:    "then the to and with goes step action direction goal end done solved optimal ok 向 第 步",
		verb:      "move moved moving slide slides slid tile swap 移 动",
		blankWord: "blank empty space gap 空 格",
		unit:      "moves steps actions directions tiles nodes ms",
		title:     "path solution answer plan",
	} {
		for word := range strings.FieldsSeq(words) {
			all[word] = c
		}
	}
	return all
}()

const wayLetters = "udlr↑↓←→上下左右" // each four in the order of model.Move

var (
	wayWords  = regexp.MustCompile(`up|down|left|right`)
	colour    = regexp.MustCompile("\x1b\\[[0-9;]*m")
	clock     = regexp.MustCompile(`^:\d\d:\d\d`)
	wayRunes  = []rune(wayLetters)
	wayByWord = map[string]model.Move{"up": model.Up, "down": model.Down, "left": model.Left, "right": model.Right}
)

func classOfWord(word string) class {
	if c, known := vocabulary[word]; known {
		return c
	} else if strings.Trim(word, wayLetters) == "" {
		return letters
	}
	rest := strings.TrimPrefix(word, "move") // as in moveUp
	for before := ""; rest != before; {
		before = rest
		for _, way := range [...]string{"up", "down", "left", "right"} {
			rest = strings.TrimPrefix(rest, way)
		}
	}
	if rest == "" {
		return spelled
	}
	return prose
}

// appendMoves adds the directions that a token stands for.
func (t token) appendMoves(moves []model.Move) []model.Move {
	if t.class != spelled {
		for _, letter := range t.text {
			for i, way := range wayRunes {
				if way == letter {
					moves = append(moves, model.Move(i%4))
					break
				}
			}
		}
		return moves
	} else if move, isOne := wayByWord[t.text]; isOne {
		return append(moves, move)
	}
	for _, word := range wayWords.FindAllString(t.text, -1) {
		moves = append(moves, wayByWord[word])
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

// tokenize appends the tokens of a line in lower case. Spaces, quotes and "->" make none.
func tokenize(t tokens, line string) tokens {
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
		c, to := sign, from+size
		afterWord := isLetter(before) || isDigit(before)
		switch {
		case r == ' ':
			c = none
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
			c, to = none, to+1
		case strings.ContainsRune("↑↓←→", r):
			c = arrow
		case unicode.IsLetter(r):
			c = classOfWord(line[from:to])
		case (r == '\'' || r == '"') && !afterWord && (runeAt(to) == r || runeAt(to) == ' ' && runeAt(to+1) == r):
			c, to = gap, to+strings.IndexRune(line[to:], r)+1 // an empty string
		case unicode.IsSpace(r) || strings.ContainsRune("'\"‘’“”`", r):
			c = none
		case strings.ContainsRune("_*.-#□", r):
			to = past(to, func(next rune) bool { return next == r })
			inWord := isLetter(before) || isLetter(runeAt(to))
			if r == '_' && inWord {
				c = none
			} else if r == '_' || r == '*' && !inWord || !afterWord && !inWord && !isDigit(runeAt(to)) {
				c = gap
			}
		}
		column += utf8.RuneCountInString(line[from:to])
		if c != none {
			t = append(t, token{c, line[from:to], column})
		}
		before, _ = utf8.DecodeLastRuneInString(line[:to])
		from = to
	}
	return t
}
