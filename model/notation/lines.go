package notation

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"slidewise/model"
)

// reader takes a text in two passes: lines to sections of rows, and then each section to boards.
type reader struct {
	size model.Size // of every board, unless zero

	line     int32
	gap      bool // an empty line has come since the last row
	cells    []int32
	rows     []row
	sections []section
	lead     token   // a first line of one number
	leadRow  []token // that number with its separators
	leadLine int32
	goalName string
	goalLine int32

	doubtfulTitle int32 // the line of one that was mostly tiles
}

// section is the rows from one label to the next.
type section struct {
	first  int // row
	size   model.Size
	isGoal bool // its first board is the goal
}

var (
	sizePrefix = regexp.MustCompile(`^\d+[xX×]\d+$`)
	// Taken for a comment, this would hide the rest of its row.
	spreadsheetError = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?])([,;\t]|$)`)
	dateOrTime       = regexp.MustCompile(`\b(\d{4}/\d\d?/\d\d?|\d\d?/\d\d?/\d{4}|\d\d?:\d\d)\s*$`)
	numbering        = regexp.MustCompile(`^\s*\d+[.)]\s+(\S{4}|\S+\s+\S+\s+\S+\s+\S)`) // as in a list: "1. 2 3 4 …"
)

const (
	maxLineBytes = 1 << 20
	// After this many rows there is a first look for boards that are too large, so that a long text of them is refused at once.
	firstLook = 2000
)

func (r *reader) readLines(text io.Reader) error {
	r.sections = []section{{size: r.size}}
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, maxLineBytes)
	lines.Split(scanLine)
	var tokens []token
	for looked := false; lines.Scan(); {
		r.line++
		line := lines.Text()
		if at := strings.IndexAny(line, ".)"); at > 0 && numbering.MatchString(line[:min(len(line), 80)]) {
			line = line[at+1:]
		}
		var fits bool
		if tokens, fits = tokenize(tokens[:0], line); !fits {
			return r.fault(r.line, errTooMany)
		}
		if err := r.takeLine(line, tokens); err != nil {
			return r.fault(r.line, err)
		}
		if !looked && len(r.rows) > firstLook {
			looked = true
			if _, err := r.document(); errors.Is(err, model.ErrSize) {
				return err
			}
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return r.fault(r.line+1, fmt.Errorf("this line is longer than %d MiB, and no board is", maxLineBytes>>20))
	}
	return lines.Err()
}

// scanLine is bufio.ScanLines, but a carriage return alone ends a line too, as in Excel's "CSV (Macintosh)".
func scanLine(data []byte, atEOF bool) (int, []byte, error) {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}

func (r *reader) fault(line int32, cause error) error { return &Error{int(line), cause} }

func (r *reader) takeLine(line string, tokens []token) error {
	first := wordAt(tokens)
	switch comment := strings.IndexByte(line, '#'); {
	case comment >= 0 && spreadsheetError.MatchString(line[comment:]):
		return fmt.Errorf("%s is a spreadsheet's error, not a tile", quote(strings.TrimRight(spreadsheetError.FindString(line[comment:]), ",;\t")))
	case first < 0:
		r.gap = r.gap || comment < 0
		return nil
	case !isDigit(tokens[first].text[0]) && strings.Contains(line, "--") && strings.Trim(line, "-+|: \t") == "": // a table's ruled line
		return nil
	case r.awaitsGoal() && tokens[first].isProse() && labelAt(tokens) < 0:
		return r.nameGoal(tokens)
	case len(r.rows) == 0 && isTitle(line, tokens[first:]):
		if 2*count(tokens, token.isNumber) > countWords(tokens) {
			r.doubtfulTitle = r.line
		}
		return nil
	case len(r.rows) == 0 && r.leadLine == 0 && !r.awaitsGoal() && tokens[first].isNumber() && countWords(tokens) == 1 && labelAt(tokens) < 0:
		r.lead, r.leadRow, r.leadLine = tokens[first], slices.Clone(tokens), r.line
		return nil
	}
	for atStart := true; ; atStart = false {
		start, end := findLabel(tokens, atStart)
		if err := r.takeContent(tokens[:start]); err != nil || start == len(tokens) {
			return err
		}
		if err := r.takeLabel(tokens[start:end]); err != nil {
			return err
		}
		tokens = tokens[end+1:]
	}
}

func wordAt(tokens []token) int {
	return slices.IndexFunc(tokens, func(t token) bool { return t.kind == word })
}

func labelAt(tokens []token) int {
	return slices.IndexFunc(tokens, func(t token) bool { return t.kind == labelEnd })
}

func count(tokens []token, is func(token) bool) (n int) {
	for _, t := range tokens {
		if is(t) {
			n++
		}
	}
	return n
}

func countWords(tokens []token) int {
	return count(tokens, func(t token) bool { return t.kind == word })
}

// couldBeBoard reports whether some tokens have as many tiles among them as the smallest board.
func couldBeBoard(tokens []token) bool {
	return count(tokens, func(t token) bool { return t.isNumber() || strings.EqualFold(t.text, "x") }) >= model.MinSide*model.MinSide
}

// isTitle reports whether a line that begins with a word holds no board, no part of one, and no goal.
func isTitle(line string, tokens []token) bool {
	if !tokens[0].isProse() || couldBeBoard(tokens) {
		return false
	}
	end := labelAt(tokens)
	if end < 0 {
		return true
	}
	rest := tokens[end+1:]
	words := countWords(rest)
	holdsTiles := words == count(rest, token.isTiles) && !dateOrTime.MatchString(line) &&
		(words != 1 || slices.ContainsFunc(rest, mustRunTogether))
	return !isGoalLabel(tokens) && !holdsTiles && !slices.ContainsFunc(rest, func(t token) bool { return t.isProse() && isGoalLabel([]token{t}) && labelAt(rest) >= 0 })
}

func isGoalLabel(label []token) bool {
	return strings.HasPrefix(strings.ToLower(label[0].text), "goal")
}

// findLabel returns the tokens of the next label. It begins at a word that is no tile, or takes in one number that begins the line.
func findLabel(tokens []token, atStart bool) (start, end int) {
	end = labelAt(tokens)
	if end < 0 {
		return len(tokens), len(tokens)
	}
	start = slices.IndexFunc(tokens[:end], func(t token) bool { return t.kind == word && !t.isTiles() && (atStart || !isGoalName(t.text)) })
	if start < 0 {
		start = end
	}
	if first := wordAt(tokens[:start]); atStart && countWords(tokens[:start]) == 1 &&
		(start == end || !mustRunTogether(tokens[first])) {
		start = first
	}
	return start, end
}

func (r *reader) takeLabel(label []token) error {
	next := section{first: len(r.rows), size: r.size}
	switch {
	case len(label) == 0:
		return errors.New("a : or = must come after a label, such as Start")
	case couldBeBoard(label):
		return fmt.Errorf("%s is not a tile, and if it is a label it needs a : after it", quote(label[0].text))
	case len(label) == 1 && sizePrefix.MatchString(label[0].text):
		size, err := ParseSize(label[0].text)
		switch {
		case err != nil:
			return err
		case size.Rows != size.Cols:
			return fmt.Errorf("%w: tools disagree on what %s: means, so take it out and put / between the rows", ErrShape, label[0].text)
		case r.size != model.Size{} && r.size != size:
			return fmt.Errorf("this board is %v, not %v", size, r.size)
		}
		next.size, next.isGoal = size, r.awaitsGoal()
	case isGoalLabel(label) && r.goalLine > 0:
		return fmt.Errorf("a second goal: line %d has one already", r.goalLine)
	case isGoalLabel(label):
		next.isGoal, r.goalLine = true, r.line
	}
	r.sections = append(r.sections, next)
	return nil
}

// awaitsGoal reports whether a goal's label has had nothing after it yet.
func (r *reader) awaitsGoal() bool {
	last := r.sections[len(r.sections)-1]
	return last.isGoal && last.first == len(r.rows)
}

func (r *reader) nameGoal(tokens []token) error {
	name := tokens[wordAt(tokens)].text
	if countWords(tokens) > 1 || !isGoalName(name) {
		return errNoSuchGoal(name)
	}
	r.goalName, r.sections[len(r.sections)-1].isGoal = strings.ToLower(name), false
	return nil
}

func (r *reader) takeContent(tokens []token) error {
	if r.awaitsGoal() && countWords(tokens) > 0 && count(tokens, token.isTiles) < 2 && slices.ContainsFunc(tokens, token.isProse) {
		return r.nameGoal(tokens)
	}
	before := len(r.rows)
	if err := r.addRows(tokens); err != nil {
		return err
	}
	if added := r.rows[before:]; len(added) == 1 && added[0].end-added[0].start == 1 && !added[0].pairs {
		return errors.New("one tile is no row: only the first line may be one number, the side or the count of the boards")
	}
	return nil
}
