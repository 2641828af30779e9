package notation

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"slidewise/model"
)

var (
	errHash = errors.New("this # may be a cell or start a comment: write the blank as x, or start the comment with a word")
	// A comment in a program, unlike one behind #, may hold a board. It is cut only if it starts with a word.
	// Dashes with no space behind them are a flag, as in --start.
	commentStart = regexp.MustCompile(`#|(//|/\*|%|;;|\s--\s)\s*\pL{2}`)
	blockMargin  = regexp.MustCompile(`^\s*/?\*+/?|\*+/\s*$`)
	hashInList   = regexp.MustCompile(`^[^#]*([^#\s]\s*#\s*[,|&]|\t *#\t|[(\[{][^#)\]}]*#[^(\[{]*[)\]}])`)
	labelOfTiles = regexp.MustCompile(`^(.*\pL\pL)[^\pL\d]*[\dxX_]\W*[\dxX_]\W*[\dxX_]`)
)

// comments follows the comments of a text from line to line.
type comments struct {
	inBlock bool           // between /* and */
	numbers map[int][]cell // by line, of the comments that have no words
	inGoal  bool           // the comment above gave the goal, or its top rows
}

// cut returns the part of a line that may hold tiles. That takes in a comment which gives the goal.
func (c *comments) cut(line string, number int) (string, error) {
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
		return line, nil
	}
	code, comment := line[:at[0]], strings.TrimLeft(line[at[0]:], "#/*%;- ")
	givesGoal := countDigits(code) == 0 && roleOf(comment) == goalRole
	if label := labelOfTiles.FindStringSubmatch(comment); label != nil {
		givesGoal = roleOf(label[1]) == goalRole || mentionsGoal(label[1]) && countDigits(comment[len(label[1]):]) > 7
	}
	if c.inGoal = givesGoal || c.inGoal && !hasLetter(strings.ReplaceAll(comment, "x", "")); c.inGoal {
		return code + spacesFor(line[len(code):len(line)-len(comment)]) + comment, nil
	}
	inList := hashInList.MatchString(line)
	hasWords := slices.ContainsFunc(wordsOf(comment), func(w string) bool { return !couldNameBlank(w) })
	if line[at[0]] != '#' || hasWords && !inList {
		return code, nil
	}
	var cells []cell
	for _, word := range strings.FieldsFunc(comment, func(letter rune) bool { return !isDigit(letter) }) {
		if whole := (cell{text: word, tile: tileOf(word)}); mustRunTogether(word) {
			cells = append(cells, letters(whole)...)
		} else {
			cells = append(cells, whole)
		}
	}
	slices.SortFunc(cells, func(a, b cell) int { return int(a.tile - b.tile) })
	lacksOnlyBlank := len(cells) > fewestCells && countsFrom(1, cells) && !strings.ContainsAny(comment, "xX_*.-")
	if c.numbers[number] = cells; lacksOnlyBlank || inList {
		return code, errHash
	}
	return code, nil
}

func spacesFor(text string) string { return strings.Repeat(" ", len(text)) }

// checkBeside refuses a comment that could be the rest of a larger board. A ruled line may lie between the two.
func (c *comments) checkBeside(board model.Board, rows []run) error {
	for line := rows[0].number - 2; line <= rows[len(rows)-1].number+2 && len(c.numbers) > 0; line++ {
		if cells := c.numbers[line]; len(cells) >= board.Size().Cols-1 && goesOnFrom(cells, board) &&
			!repeatsTile(run{cells: cells}, board) && slices.ContainsFunc(cells, isTile) {
			return &Error{line, errHash}
		}
	}
	return nil
}
