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
	"unicode/utf8"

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
}

// scanner turns a text into runs, a few lines ahead of the boards that are made of them.
type scanner struct {
	lines   *bufio.Scanner
	options Options
	runs    []run
	tokens  []token
	next    line // what is known so far of the next line with cells
	ended   bool
	err     error // the fault that ended it

	inList     bool // the last bracket was an opening one
	listGoesOn bool // the last run is in such a list, with one cell to a line
	notUTF8    bool
	goal       namedGoal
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

func newScanner(text io.Reader, options Options) *scanner {
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, maxLineBytes)
	lines.Split(scanLine)
	return &scanner{lines: lines, options: options, next: line{size: options.Size}}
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
		} else if err := s.takeLine(s.lines.Text()); err != nil {
			s.ended, s.err = true, &Error{s.next.number, err}
		}
	}
	return s.runs[:min(len(s.runs), lookAhead)]
}

func (s *scanner) takeLine(text string) error {
	if strings.TrimSpace(text) == "" {
		s.next.afterGap = true
		return nil
	}
	s.notUTF8 = s.notUTF8 || !utf8.ValidString(text) || strings.Contains(text, "\x00")
	if strings.Contains(text, "#") {
		if match := spreadsheetError.FindStringSubmatch(text); match != nil {
			return fmt.Errorf("%s is a spreadsheet's error, not a tile", quote(match[1]))
		}
	}
	text = withoutMarkup(text)
	content, doubtful := splitComment(text)
	if doubtful < len(text) {
		text = content
	}
	if strings.ContainsFunc(content, func(r rune) bool { return r != 'x' && unicode.IsLetter(r) }) { // a judge's line has only an x
		rest, err := s.goal.take(content, s.next.number, &s.next.heading)
		if err != nil {
			return err
		}
		content, text = rest, rest+text[len(content):]
	}
	if err := s.takeSize(content); err != nil {
		return err
	}
	l := s.next
	l.text = text
	s.tokens = tokenize(s.tokens[:0], content)
	if end := listNumberEnd(content); end > 0 {
		s.tokens = slices.DeleteFunc(s.tokens, func(t token) bool { return int(t.at) < end })
	}
	cut, before := cutter{line: &l, tokens: s.tokens, doubtful: int32(doubtful)}, len(s.runs)
	s.runs = cut.appendRuns(s.runs)
	if len(s.runs) == before {
		s.next.heading.add(text, l.number)
	} else {
		s.next.heading, s.next.afterGap = heading{}, false
	}
	s.followLists(before)
	return nil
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

// followLists deals with lists in brackets that take several lines, given the first run of the latest line.
// A comma that ends such a line makes no empty cell, and a list with one cell to a line is one run.
func (s *scanner) followLists(first int) {
	goesOn, bracketAfter := s.listGoesOn, false
	for _, t := range s.tokens {
		if t.kind != opener && t.kind != closer {
			continue
		}
		s.inList, s.listGoesOn = t.kind == opener, false
		if first == len(s.runs) || t.at < s.runs[first].from {
			goesOn = false
		} else if t.at >= s.runs[len(s.runs)-1].to {
			bracketAfter = true
		}
	}
	if first == len(s.runs) {
		return
	}
	last := &s.runs[len(s.runs)-1]
	open := s.inList && !bracketAfter
	if open && s.tokens[len(s.tokens)-1].text == "," {
		last.wraps = true
		if isEmpty(last.cells[len(last.cells)-1]) {
			last.cells = last.cells[:len(last.cells)-1]
		}
	}
	single := len(s.runs) == first+1 && len(last.cells) == 1
	s.listGoesOn = open && single
	if goesOn && single && !last.afterWords && first > 0 {
		list := &s.runs[first-1]
		list.cells, list.wraps = append(list.cells, last.cells...), false
		s.runs = s.runs[:first]
		s.listGoesOn = s.listGoesOn && len(list.cells) <= maxCells
	}
}
