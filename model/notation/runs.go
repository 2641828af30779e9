package notation

import (
	"slices"
	"strings"
)

// run is some cells that stand together on a line: a row, a whole board, or numbers that belong to the wrapping.
type run struct {
	cells []cell
	*line
	from, to   int  // its bytes in the line
	afterWords bool // words stand between it and the run before it on its line
	together   bool // its cells are the characters of one word
	wraps      bool // it is in a list in brackets that goes on in the next line
}

// joiningWords stand between two boards, and so are never taken for the blank.
var joiningWords = strings.Fields("and or then vs to into is by of from with")

// tokens are those of one line.
type tokens []token

func (t tokens) is(i int, kinds kind) bool {
	if i < 0 || i >= len(t) {
		return kinds&lineEdge != 0
	}
	return kinds&t[i].kind != 0
}

// appendRuns appends the runs of a line, and notes whether it has words.
func (t tokens) appendRuns(runs grid, l *line) grid {
	if slices.ContainsFunc(t, func(here token) bool { return here.kind == separator }) {
		t = t.withOneSeparator()
	}
	first, afterWords := len(runs), false
	for i := 0; i < len(t); {
		end := i
		for next := i; t.isCell(next) || next > i && t.is(next, separator); next++ {
			if t.is(next, word) {
				end = next + 1
			}
		}
		if end > i && !t.belongToWords(i, end, afterWords && len(runs) > first) {
			whole := run{cells: t.cells(i, end), line: l, from: t[i].at, afterWords: afterWords}
			whole.to = t[end-1].at + len(t[end-1].text)
			runs, afterWords = appendSplit(runs, whole), false
		} else if t.is(i, word|labelEnd|arrow) {
			afterWords, l.hasWords = true, l.hasWords || !t.is(i, arrow)
		}
		i = max(end, i+1)
	}
	return runs
}

// withOneSeparator keeps only the separator that parts the cells. If spaces do that, a separator ends a row or a board.
// So does a semicolon among commas.
func (t tokens) withOneSeparator() tokens {
	surest, spaces, others := "", 0, 0
	for i, here := range t {
		switch {
		case here.kind == separator && strings.Index(separators, here.text) >= strings.Index(separators, surest):
			surest = here.text
		case countDigits(here.text) > 0 && t.is(i+1, separator):
			others++
		case countDigits(here.text) > 0 && t.isOneTile(i+1):
			spaces++
		}
	}
	for i, here := range t {
		if here.kind == separator && (spaces > 0 && spaces >= others || here.text == ";" && surest == ",") {
			t[i].kind = rowEnd
		}
	}
	return slices.DeleteFunc(t, func(here token) bool { return here.kind == separator && here.text != surest })
}

// isCell reports whether a token is a tile, or a word that stands where a tile would.
func (t tokens) isCell(i int) bool {
	if !t.is(i, word) {
		return false
	}
	text, alone := t[i].text, !t.is(i-1, word) && !t.is(i+1, word)
	switch {
	case looksLikeTiles(text):
		return true
	case t.is(i+1, labelEnd), t.is(i+1, opener) && t[i+1].at == t[i].at+len(text): // a label or a call
		return false
	case couldNameBlank(text):
		isArticle := t.is(i-1, word) && !t.isOneTile(i-1) && (text == "a" || text == "A" || text == "I")
		return !isArticle && (alone || !strings.ContainsFunc(text, isChinese))
	}
	amongTiles := t.isOneTile(i-1) && t.isOneTile(i+1) ||
		alone && (t.is(i-1, separator) && t.isOneTile(i-2) || t.is(i+1, separator) && t.isOneTile(i+2))
	return amongTiles && !slices.Contains(joiningWords, strings.ToLower(text)) && roleOf(text) == noRole
}

func (t tokens) isOneTile(i int) bool {
	return t.is(i, word) && tileOf(t[i].text) >= 0 && (len(t[i].text) < 3 || !isNumber(t[i].text))
}

// belongToWords reports whether some cells are plainly part of a label or a remark, like the 1 of "Row 1:".
func (t tokens) belongToWords(i, end int, inRemark bool) bool {
	hasTiles := slices.ContainsFunc(t[i:end], func(here token) bool {
		return (countDigits(here.text) > 0 || len(here.text) == 4 && hasLetter(here.text)) && looksLikeTiles(here.text)
	})
	if end > i+1 {
		return !hasTiles
	} else if !hasTiles { // a blank may have a line or a pair of slashes to itself
		alone := i == 0 && (t.is(end, lineEdge|closer) || t.is(end, separator) && t.is(end+1, lineEdge))
		return !alone && !t.is(i-1, rowEnd) && !t.is(end, rowEnd)
	}
	inRemark = inRemark && t.is(i-1, word) && !t.is(i-2, rowEnd|opener)
	return len(t[i].text) <= fewestCells+1 && t.is(end, labelEnd) || len(t[i].text) < 3 && inRemark
}

// cells reads the tokens from i to end, with the empty cells among and round them.
func (t tokens) cells(i, end int) []cell {
	cells := make([]cell, 0, min(end-i, maxCells))
	for t.is(i-1, separator) {
		i--
	}
	for ; i < end || t.is(i, separator); i++ {
		if t.is(i, word) {
			cells = append(cells, cell{t[i].text, tileOf(t[i].text), t[i].at})
		} else if !t.is(i-1, word|closer|arrow) {
			cells = append(cells, cell{tile: empty})
		}
	}
	if t.is(i-1, separator) && t.is(i, lineEdge|closer|rowEnd) {
		cells = append(cells, cell{tile: empty})
	}
	return cells
}

// appendSplit appends a run, or if its tiles run together, one run for each of its words.
func appendSplit(runs grid, whole run) grid {
	words := withoutPadding(whole.cells)
	together := countCells(words, runsTogether)
	isTooLong := func(c cell) bool { return len(c.text) > mostRunTogether+1 && !hexadecimal.MatchString(c.text) }
	isOneDigit := func(c cell) bool { return len(c.text) == 1 && isNumber(c.text) }
	switch first := words[0]; {
	case len(words) == 1 && isTile(first) && strings.HasSuffix(first.text, "."): // a row such as 15.
	case together == 0, slices.ContainsFunc(words, isTooLong):
		return append(runs, whole)
	case len(words) == 2 && len(words[1].text) >= max(fewestCells, len(first.text)+2): // after its number or its name
		whole.cells, whole.together = append([]cell{first}, characters(words[1])...), true
		return append(runs, whole)
	case 2*together < len(words), slices.ContainsFunc(words, isOneDigit):
		return append(runs, whole)
	}
	for _, w := range words {
		if !isEmpty(w) && (runsTogether(w) || !mayBeMargin(w)) {
			whole.cells, whole.from, whole.to, whole.together = characters(w), w.at, w.at+len(w.text), true
			runs = append(runs, whole)
			whole.afterWords = false
		}
	}
	return runs
}
