package notation

import (
	"slices"
	"strings"
)

// run is some cells that stand together on a line: a row, a whole board, or numbers that belong to the wrapping.
type run struct {
	cells []cell
	*line
	from, to   int32 // its bytes in the line
	afterWords bool  // words stand between it and the run before it on its line
	together   bool  // its cells are the characters of one word
	wraps      bool  // it is in a list that goes on in the next line
}

// joiningWords stand between two boards, and so are never taken for the blank.
var joiningWords = []string{"and", "or", "then", "vs", "to", "into", "is", "by", "of", "from", "with"}

// cutter cuts the tokens of one line into runs.
type cutter struct {
	*line
	tokens    []token
	separator string // only the strongest on the line makes empty cells
}

// appendRuns appends the runs of a line, and notes whether it has words.
func (c *cutter) appendRuns(runs []run) []run {
	c.chooseSeparator()
	first, afterWords := len(runs), false
	for i := 0; i < len(c.tokens); {
		end := c.endOfRun(i)
		if end == i || c.belongsToWords(i, end, afterWords && len(runs) > first) {
			if kind := c.tokens[i].kind; kind == word || kind == labelEnd || kind == arrow {
				afterWords, c.hasWords = true, c.hasWords || kind != arrow
			}
			i = max(end, i+1)
			continue
		}
		last := c.tokens[end-1]
		next := run{cells: c.cells(i, end), line: c.line, from: c.tokens[i].at, to: last.at + int32(len(last.text)), afterWords: afterWords}
		runs = appendSplit(runs, next)
		i, afterWords = end, false
	}
	return runs
}

// chooseSeparator also makes semicolons end rows, if something else parts the tiles.
func (c *cutter) chooseSeparator() {
	const byStrength = "\t|│┃║┆┊╎;、,&"
	strongest, otherwiseParted := -1, false
	for i, t := range c.tokens {
		otherwiseParted = otherwiseParted || t.text == "," || t.kind == word && kindAt(c.tokens, i+1) == word && countDigits(t.text) > 0
	}
	for i, t := range c.tokens {
		if t.text == ";" && otherwiseParted {
			c.tokens[i].kind = slash
		} else if t.kind == separator && strings.Index(byStrength, t.text) > strongest {
			strongest, c.separator = strings.Index(byStrength, t.text), t.text
		}
	}
}

// endOfRun returns the token after the last cell of the run that starts at i, or i if none does.
func (c *cutter) endOfRun(i int) int {
	end := i
	for next := i; next < len(c.tokens); next++ {
		if c.isCell(next) {
			end = next + 1
		} else if next == i || c.tokens[next].kind != separator {
			break
		}
	}
	return end
}

// isCell reports whether a token is a tile, or a word that stands where a tile would.
func (c *cutter) isCell(i int) bool {
	t := c.tokens[i]
	if t.kind != word {
		return false
	}
	if looksLikeTiles(t.text) {
		return true
	}
	left, right := kindAt(c.tokens, i-1), kindAt(c.tokens, i+1)
	if right == labelEnd || right == opener && c.tokens[i+1].at == t.at+int32(len(t.text)) { // a label or a call
		return false
	}
	if couldNameBlank(t.text) {
		isArticle := left == word && !c.isOneTile(i-1) && (t.text == "a" || t.text == "A" || t.text == "I")
		return !isArticle && (!isChinese([]rune(t.text)[0]) || left != word && right != word)
	}
	betweenTiles := c.isOneTile(i-1) && c.isOneTile(i+1)
	aloneInCell := left != word && right != word && (left == separator && c.isOneTile(i-2) || right == separator && c.isOneTile(i+2))
	return (betweenTiles || aloneInCell) && !slices.Contains(joiningWords, strings.ToLower(t.text)) && roleOf(t.text) == noRole
}

func (c *cutter) isOneTile(i int) bool {
	return kindAt(c.tokens, i) == word && tileOf(c.tokens[i].text) >= 0 && !mustRunTogether(c.tokens[i].text)
}

// belongsToWords reports whether some cells are plainly part of a label or a remark, like the 1 of "Row 1:".
func (c *cutter) belongsToWords(i, end int, inRemark bool) bool {
	tokens := c.tokens[i:end]
	if !slices.ContainsFunc(tokens, func(t token) bool {
		return countDigits(t.text) > 0 && looksLikeTiles(t.text) || len(t.text) == 4 && mustRunTogether(t.text)
	}) {
		// With no number, only a blank that has a line or a pair of slashes to itself may be a cell.
		alone := !slices.ContainsFunc(c.tokens[:min(len(c.tokens), 4)], func(t token) bool { return t != tokens[0] && t.kind != separator && t.kind != closer })
		return len(tokens) > 1 || !alone && kindAt(c.tokens, i-1) != slash && kindAt(c.tokens, end) != slash
	}
	if len(tokens) > 1 || len(tokens[0].text) > fewestCells+1 {
		return false
	}
	return kindAt(c.tokens, end) == labelEnd || inRemark && kindAt(c.tokens, i-1) == word && kindAt(c.tokens, i-2) != slash && kindAt(c.tokens, i-2) != opener && len(tokens[0].text) < 3
}

// cells reads the tokens from i to end, with the empty cells among and round them.
func (c *cutter) cells(i, end int) []cell {
	first, last, spaced := i, end-1, false
	for at := i + 1; at < end; at++ {
		spaced = spaced || c.tokens[at].kind == word && c.tokens[at-1].kind == word
	}
	for kindAt(c.tokens, i-1) == separator {
		i--
	}
	for kindAt(c.tokens, end) == separator {
		end++
	}
	cells := make([]cell, 0, min(last-first+1, maxCells))
	before, after := kindAt(c.tokens, i-1), kindAt(c.tokens, end)
	filled := before == word || before == closer || before == arrow
	for at := i; at < end; at++ {
		t := c.tokens[at]
		switch {
		case t.kind == word:
			optional := (at == first || at == last) && !isNumber(t.text) && mayBeWrapping(t.text)
			cells, filled = append(cells, cell{t.text, tileOf(t.text), t.column, optional}), true
		case t.text == c.separator && (!spaced || t.text != "\t" && at > first && at < last):
			if !filled {
				cells = append(cells, cell{tile: empty})
			}
			filled = false
		}
	}
	if !filled && (after == lineEdge || after == closer || after == slash) {
		cells = append(cells, cell{tile: empty})
	}
	return cells
}

// appendSplit appends a run, or if its tiles run together, one run for each of its words.
func appendSplit(runs []run, whole run) []run {
	words := withoutPadding(whole.cells)
	together := countCells(words, func(c cell) bool { return mustRunTogether(c.text) })
	if len(words) == 1 && len(words[0].text) > 1 && strings.HasSuffix(words[0].text, ".") && isTile(words[0]) { // a row such as 15.
		together++
	}
	if together == 0 || slices.ContainsFunc(words, func(c cell) bool { return len(c.text) > mostRunTogether+1 && !hexadecimal.MatchString(c.text) }) {
		return append(runs, whole)
	}
	if len(words) == 2 && len(words[1].text) >= fewestCells && len(words[0].text) < len(words[1].text)-1 { // after its number or its name
		whole.cells, whole.together = slices.Concat(words[:1], letters(words[1])), true
		return append(runs, whole)
	}
	if 2*together < len(words) || slices.ContainsFunc(words, func(c cell) bool { return len(c.text) == 1 && isNumber(c.text) }) {
		return append(runs, whole)
	}
	from := whole.from
	for _, w := range words {
		if isEmpty(w) || w.optional && !mustRunTogether(w.text) {
			continue
		}
		part := whole
		part.from = from + int32(strings.Index(whole.text[from:], w.text))
		part.to, part.cells, part.together = part.from+int32(len(w.text)), letters(w), true
		runs = append(runs, part)
		from, whole.afterWords = part.to, false
	}
	return runs
}
