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
	"unicode"

	"golang.org/x/text/unicode/norm"

	"slidewise/model"
)

// line is a line of the text that has cells on it.
type line struct {
	number   int
	text     string // without its markup
	heading  heading
	size     model.Size // of its boards, unless zero
	afterGap bool       // an empty line comes before it
	hasWords bool

	inComment                  bool    // its cells are a goal that a comment gives
	comment                    string  // that ends it
	commentAbove, commentBelow heading // on the lines next to it
}

// scanner turns a text into runs, a few lines ahead of the boards that are made of them.
type scanner struct {
	lines   *bufio.Scanner
	options Options
	tiles   spelling
	runs    []run
	tokens  []token
	next    line // what is known so far of the next line with cells
	ended   bool
	err     error // the fault that ended it

	inList     bool // the last bracket was an opening one
	listGoesOn bool // the last run is in such a list, with one cell to a line
	notUTF8    bool
	sawHash    bool
	goal       namedGoal
	comments   comments
	table      table
}

const (
	maxLineBytes = 1 << 20
	// lookAhead is more runs than a board has, even with one tile to a line.
	lookAhead = maxCells + 2
)

var (
	sizePrefix = regexp.MustCompile(`(?:^|[:=])\s*(\d+[xX×]\d+)\s*[:=]`)
	// Taken for a comment, this would hide the rest of its row.
	spreadsheetError = regexp.MustCompile(`^[^#]*(#N/A|#[A-Z/0]+[!?])(?:[,;\t]|$)`)
	listNumber       = regexp.MustCompile(`^\s*(\(?\d+[.)])\s+(\S{4}|\pL|[(\[{]|\S*[^.\s]\s+\S+\s+\S+\s+\S)`)
)

func newScanner(text io.Reader, options Options, tiles spelling) *scanner {
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, maxLineBytes)
	lines.Split(scanLine)
	return &scanner{lines: lines, options: options, tiles: tiles, next: line{size: options.Size}}
}

// scanLine is bufio.ScanLines, but a carriage return alone ends a line too, as in Excel's "CSV (Macintosh)".
func scanLine(data []byte, atEOF bool) (int, []byte, error) {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// ahead drops the runs that were used, and returns the next ones.
func (s *scanner) ahead(used int) []run {
	s.runs = s.runs[used:]
	for !s.ended && len(s.runs) <= lookAhead {
		s.next.number++
		if !s.lines.Scan() {
			s.ended, s.err = true, s.lines.Err()
			if errors.Is(s.err, bufio.ErrTooLong) {
				s.err = &Error{s.next.number, fmt.Errorf("this line is longer than %d MiB, and no board is", maxLineBytes>>20)}
			}
		} else if err := s.takeLine(norm.NFKC.String(s.lines.Text())); err != nil {
			s.ended, s.err = true, &Error{s.next.number, err}
		}
	}
	return s.runs[:min(len(s.runs), lookAhead)]
}

func (s *scanner) takeLine(text string) error {
	if strings.TrimSpace(text) == "" {
		s.next.afterGap, s.next.commentAbove, s.comments.inGoal = true, heading{}, false
		return nil
	}
	s.notUTF8 = s.notUTF8 || strings.Contains(text, "\uFFFD") || strings.Contains(text, "\x00")
	if strings.Contains(text, "#") {
		s.sawHash = true
		if match := spreadsheetError.FindStringSubmatch(text); match != nil {
			return fmt.Errorf("%s is a spreadsheet's error, not a tile", quote(match[1]))
		}
	}
	asWritten := text
	text, err := s.table.rewrite(text)
	if err != nil {
		return err
	}
	if text != asWritten && s.table.names != nil {
		s.next.heading = heading{} // each board has its column's name now
	}
	text = withoutMarkup(text)
	var shape []string
	if strings.ContainsFunc(text, func(r rune) bool { return r != 'x' && unicode.IsLetter(r) }) { // a judge's line has only an x
		if text, err = s.goal.take(text, s.next.number, &s.next.heading); err != nil {
			return err
		}
		text = withSpaceAsBlank(text)
		if shape = reshape.FindStringSubmatch(text); shape != nil {
			text = strings.Replace(text, shape[0], "", 1)
		}
	}
	if isSide := len(s.runs) == 0 && len(strings.TrimSpace(text)) == 1; s.tiles.inNumbers != nil && !isSide {
		text = s.tiles.inNumbers(text)
	}
	content := s.comments.cut(text)
	if err := s.takeSize(content); err != nil {
		return err
	}
	l := s.next
	l.text, l.comment, l.inComment = content+text[len(content):], text[len(content):], s.comments.inGoal
	if l.comment != "" && lacksOnlyBlank(l.comment) {
		return fmt.Errorf("this # may be a board's blank or start a comment: write the blank as x, or take %s out", quote(l.comment))
	}
	s.tokens = tokenize(s.tokens[:0], content)
	if end := listNumberEnd(content); end > 0 {
		s.tokens = slices.DeleteFunc(s.tokens, func(t token) bool { return int(t.at) < end })
	}
	cut, before := cutter{line: &l, tokens: s.tokens}, len(s.runs)
	s.runs = cut.appendRuns(s.runs)
	if len(s.runs) == before {
		s.takeWords(text, l)
		if hasLetter(text) {
			s.table.heading = strings.TrimLeft(asWritten, "# ")
		}
	} else {
		s.next.heading, s.next.commentAbove, s.next.afterGap = heading{}, heading{}, false
	}
	s.followLists(before)
	if shape != nil && len(s.runs) > 0 {
		s.reshape(shape[1], shape[2])
	}
	return nil
}

// takeWords notes a line that has no cells.
func (s *scanner) takeWords(text string, l line) {
	s.next.heading.add(text, l.number)
	s.next.commentAbove = heading{l.comment, l.number}
	if last := len(s.runs) - 1; last >= 0 && s.runs[last].number == l.number-1 {
		s.runs[last].commentBelow = s.next.commentAbove
	}
}

// listNumberEnd returns the length of a line's number in a list, as in "1. 2 3 4 …", or 0.
func listNumberEnd(text string) int {
	if !strings.ContainsAny(text, ".)") {
		return 0
	}
	if match := listNumber.FindStringSubmatchIndex(text[:min(len(text), 80)]); match != nil {
		return match[3]
	}
	return 0
}

// takeSize obeys a prefix such as "4x4:", which holds until the next label.
func (s *scanner) takeSize(content string) error {
	if !strings.ContainsAny(content, ":=") {
		return nil
	}
	s.next.size = s.options.Size
	if !strings.ContainsAny(content, "xX×") {
		return nil
	}
	match := sizePrefix.FindStringSubmatch(content)
	if match == nil {
		return nil
	}
	size, err := ParseSize(match[1])
	switch {
	case err != nil:
		return err
	case size.Rows != size.Cols:
		return fmt.Errorf("%w: tools disagree on what %s: means, so take it out and put / between the rows", ErrShape, match[1])
	case s.options.Size != model.Size{} && s.options.Size != size:
		return fmt.Errorf("this board is %v, not %v", size, s.options.Size)
	}
	s.next.size = size
	return nil
}
