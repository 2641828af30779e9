package notation

import (
	"regexp"
	"slices"
	"strings"

	"slidewise/model"
)

var (
	// A comment in a program, unlike one behind #, may hold a board. It is cut only if it starts with a word.
	// Dashes with no space behind them are a flag, as in --start.
	commentStart = regexp.MustCompile(`#|(//|/\*|%|;;|\s--\s)\s*\pL{2}`)
	blockMargin  = regexp.MustCompile(`^\s*/?\*+/?|\*+/\s*$`)
	labelAndRest = regexp.MustCompile(`^(\D*)(\d\W*\d\W*\d|\d\W*[\dxX_]\W*[\dxX_]|$)`)
)

// comments follows the comments of a text from line to line.
type comments struct {
	inBlock bool // between /* and */
	inGoal  bool // the comment above gave the goal, or its top rows
}

// cut returns the part of a line that may hold tiles. That takes in a comment which gives the goal.
func (c *comments) cut(line string) string {
	if c.inBlock = c.inBlock || strings.HasPrefix(strings.TrimSpace(line), "/*"); c.inBlock {
		c.inBlock = !strings.Contains(line, "*/")
		line = blockMargin.ReplaceAllStringFunc(line, spacesFor)
	}
	var at []int
	if strings.ContainsAny(line, "#%") || strings.ContainsAny(line, "/;-") && hasLetter(line) {
		at = commentStart.FindStringIndex(line)
	}
	if at == nil {
		c.inGoal = false
		return line
	}
	code, comment := line[:at[0]], strings.TrimLeft(line[at[0]:], "#/*%;- ")
	label := labelAndRest.FindStringSubmatch(comment)
	givesGoal := label != nil && roleOf(label[1]) == goalRole && (label[2] != "" || !strings.ContainsAny(code, digitSigns))
	if c.inGoal = givesGoal || c.inGoal && !hasLetter(strings.ReplaceAll(comment, "x", "")); !c.inGoal {
		return code
	}
	return code + spacesFor(line[len(code):len(line)-len(comment)]) + comment
}

func spacesFor(text string) string { return strings.Repeat(" ", len(text)) }

// numbersBehindHash returns the cells of a comment that has no words. Its # may be a cell too.
func numbersBehindHash(comment string) (cells []cell) {
	if !strings.HasPrefix(comment, "#") || wordedComment.FindString(comment) != "" {
		return nil
	}
	for _, number := range strings.FieldsFunc(comment, func(letter rune) bool { return !isDigit(letter) }) {
		if c := (cell{text: number, tile: tileOf(number)}); mustRunTogether(number) {
			cells = append(cells, letters(c)...)
		} else {
			cells = append(cells, c)
		}
	}
	return cells
}

// lacksOnlyBlank reports whether a comment would be a whole board if its # were the blank.
func lacksOnlyBlank(comment string) bool {
	cells := numbersBehindHash(comment)
	slices.SortFunc(cells, func(a, b cell) int { return int(a.tile - b.tile) })
	return len(cells) > fewestCells && countsFrom(1, cells) && !strings.ContainsAny(comment, "xX_*.-")
}

// hidesTiles reports whether a comment could be the rest of a larger board.
func hidesTiles(comment string, board model.Board) bool {
	cells := numbersBehindHash(comment)
	return len(cells) >= board.Size().Cols-1 && goesOnFrom(cells, board) &&
		!repeatsTile(run{cells: cells}, board) && slices.ContainsFunc(cells, isTile)
}
