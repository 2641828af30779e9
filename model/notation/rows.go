package notation

import (
	"fmt"
	"slices"

	"slidewise/model"
)

const (
	maxCells        = model.MaxSide * model.MaxSide
	mostRunTogether = 10

	// emptyCell stands between two separators. Only its board tells whether it is the blank or padding.
	emptyCell = -1
)

var errTooMany = fmt.Errorf("too many tiles: %w", model.ErrSize)

// row is a run of cells, and where it stands in the text.
type row struct {
	line       int32
	start, end int32 // in the reader's cells
	afterGap   bool  // an empty line comes before it
	continues  bool  // it shares its line with the row before
	pairs      bool  // each word has two digits, which might be two tiles
}

// addRows takes the rows of some tokens that hold no label.
func (r *reader) addRows(tokens []token) error {
	var words, letters, shortest, longest int
	var has [128]bool
	spaced := false // two words have nothing but space between them
	for i, t := range tokens {
		if t.kind != word {
			has[t.text[0]] = true
			continue
		}
		words++
		if words == 1 {
			shortest = len(t.text)
		}
		letters, shortest, longest = letters+len(t.text), min(shortest, len(t.text)), max(longest, len(t.text))
		spaced = spaced || i > 0 && tokens[i-1].kind == word
	}
	// Only the strongest separator on a line makes empty cells. Semicolons end rows if something else parts the tiles.
	semicolonRows, separator := has[';'] && (spaced || has[',']), byte('\t')
	for _, stronger := range []byte("|;,") {
		if has[stronger] && (stronger != ';' || !semicolonRows) {
			separator = stronger
		}
	}
	together := shortest > 1 && letters <= mostRunTogether && slices.ContainsFunc(tokens, mustRunTogether)

	first, start, filled := len(r.rows), len(r.cells), false
	endRow := func() {
		if slices.ContainsFunc(r.cells[start:], func(cell int32) bool { return cell != emptyCell }) {
			r.rows = append(r.rows, row{r.line, int32(start), int32(len(r.cells)), r.gap, len(r.rows) > first, shortest == 2 && longest == 2 && !together})
			r.gap = false
		} else {
			r.cells = r.cells[:start]
		}
		start, filled = len(r.cells), false
	}
	for i, t := range tokens {
		switch {
		case t.kind == rowEnd || semicolonRows && t.text == ";":
			endRow()
		case t.kind == cellEnd && t.text[0] == separator:
			if !filled {
				r.cells = append(r.cells, emptyCell)
			}
			filled = false
			if i == len(tokens)-1 || tokens[i+1].kind == rowEnd {
				r.cells = append(r.cells, emptyCell)
			}
		case t.kind != word:
		case together && t.isTiles():
			r.addLetters(t)
			endRow()
		case words == 2 && i == len(tokens)-1 && len(t.text) > 3 && len(t.text) <= mostRunTogether && mustRunTogether(t): // after its number
			r.addLetters(t)
		default:
			tile, err := t.tile()
			if err != nil {
				return err
			}
			if tile > maxCells && len(r.cells) > start && words > model.MaxSide {
				return fmt.Errorf("tile %d is too large: %w", tile, model.ErrSize)
			}
			r.cells, filled = append(r.cells, tile), true
		}
	}
	endRow()
	if words > maxCells+1 {
		return errTooMany
	}
	return nil
}

// mustRunTogether reports whether a word can only be several tiles.
func mustRunTogether(t token) bool {
	return t.isTiles() && !all(t.text, isBlank) && (len(t.text) > 2 || !t.isNumber())
}

func (r *reader) addLetters(t token) {
	for i := range len(t.text) {
		if isDigit(t.text[i]) {
			r.cells = append(r.cells, int32(t.text[i]-'0'))
		} else {
			r.cells = append(r.cells, model.Blank)
		}
	}
}

// splitPairs reads each two-digit word as a row of two tiles, if every word is one.
func (r *reader) splitPairs(rows []row) ([]row, bool) {
	if slices.ContainsFunc(rows, func(w row) bool { return !w.pairs || w.end-w.start > mostRunTogether/2 }) {
		return nil, false
	}
	var split []row
	for _, w := range rows {
		for _, pair := range r.cells[w.start:w.end] {
			w.start, w.end = int32(len(r.cells)), int32(len(r.cells)+2)
			r.cells, split = append(r.cells, pair/10, pair%10), append(split, w)
			w.continues, w.afterGap = true, false
		}
	}
	return split, true
}
