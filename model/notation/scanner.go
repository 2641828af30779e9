package notation

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"slidewise/model"
)

// line is a line of the text that has cells on it.
type line struct {
	number    int
	text      string     // without its markup
	block     int        // each empty line, and each line of words, starts the next block
	heading   label      // the words above it
	comments  grid       // the numbers in the comments above it and on it
	size      model.Size // of its boards, unless zero
	hasWords  bool
	inComment bool // its cells stand in a comment
}

// scanner turns a text into runs, a few lines ahead of the boards that are made of them.
type scanner struct {
	unread   string
	options  Options
	spelling spelling
	runs     grid
	tokens   tokens
	next     line // what is known so far of the next line with cells

	inList        bool // the last bracket was an opening one
	inColumn      bool // the last run is in such a list, with one cell to a line
	inLongComment bool // between /* and */
	goal          namedGoal
	table         table
}

const (
	maxLineBytes = 1 << 20
	lookAhead    = maxCells + 2 // more runs than a board has, even with one tile to a line
)

var (
	sizePrefix = regexp.MustCompile(`(?:^|[:=])\s*(\d+[xX×]\d+)\s*[:=]`)
	reshape    = regexp.MustCompile(`reshape[(\[\s]+(-1|\d+)\s*,\s*(-1|\d+)\s*[)\]]+`) // NumPy's
)

// ahead drops the runs that were used, and returns the next ones.
func (s *scanner) ahead(used int) (grid, error) {
	for s.runs = s.runs[used:]; s.unread != "" && len(s.runs) <= lookAhead; {
		var text string
		text, s.unread, _ = strings.Cut(s.unread, "\n")
		s.next.number++
		if len(text) > maxLineBytes {
			return nil, &Error{s.next.number, fmt.Errorf("this line is longer than %d MiB", maxLineBytes>>20)}
		} else if strings.TrimSpace(text) == "" {
			s.next.block, s.next.inComment = s.next.block+1, false
		} else if err := s.takeLine(norm.NFKC.String(text)); err != nil {
			return nil, &Error{s.next.number, err}
		}
	}
	return s.runs[:min(len(s.runs), lookAhead)], nil
}

// takeLine rewrites a line in the few signs that make tokens, and adds its runs.
func (s *scanner) takeLine(asWritten string) error {
	text, tableErr := s.table.rewrite(asWritten)
	if text != asWritten && s.table.names != nil {
		s.next.heading = label{} // each board has its column's name now
	}
	text, err := withoutMarkup(text)
	if err = cmp.Or(tableErr, err); err != nil {
		return err
	}
	var shape []string
	if strings.ContainsFunc(text, func(r rune) bool { return r != 'x' && unicode.IsLetter(r) }) {
		if text, err = s.goal.take(withSpaceAsBlank(text), s.next.number, &s.next.heading); err != nil {
			return err
		} else if shape = reshape.FindStringSubmatch(text); shape != nil {
			text = strings.Replace(text, shape[0], "", 1)
		}
	}
	if isSide := len(s.runs) == 0 && len(strings.TrimSpace(text)) == 1; s.spelling.inNumbers != nil && !isSide {
		text = s.spelling.inNumbers(text)
	}
	content, err := s.withoutComment(text)
	if err := cmp.Or(err, s.takeSize(content)); err != nil {
		return err
	}
	if s.takeRuns(content, content+text[len(content):]) {
		s.next.heading, s.next.comments = label{}, nil
	} else if s.next.heading.add(text, s.next.number); hasLetter(text) {
		s.next.block++
		if strings.Count(text, `"`)%2 == 0 { // it is not part of a quoted field
			s.table.heading = strings.TrimLeft(asWritten, "# ")
		}
	}
	if shape != nil && len(s.runs) > 0 {
		s.runs[len(s.runs)-1].size = model.Size{Rows: tileOf(shape[1]), Cols: tileOf(shape[2])}
	}
	return nil
}

// takeRuns adds the runs of a line's content, and reports whether it has any.
// A list with one cell to a line, as in indented JSON, makes one run.
func (s *scanner) takeRuns(content, text string) bool {
	l, first := s.next, len(s.runs)
	if s.inList {
		content = strings.ReplaceAll(content, "\t", " ") // it only indents
	}
	if at := strings.LastIndexAny(content, "([{}])"); at >= 0 {
		s.inList = kindOf(rune(content[at])) == opener
	}
	l.text, s.tokens = text, tokenize(s.tokens[:0], content)
	wraps := s.inList && len(s.tokens) > 0 && s.tokens[len(s.tokens)-1].text == ","
	if wraps {
		s.tokens = s.tokens[:len(s.tokens)-1] // that comma makes no empty cell
	}
	s.runs = s.tokens.appendRuns(s.runs, &l)
	if len(s.runs) == first {
		s.inColumn = s.inColumn && !strings.ContainsAny(content, "([{}])")
		return false
	}
	s.runs[len(s.runs)-1].wraps = wraps
	single := len(s.runs) == first+1 && len(s.runs[first].cells) == 1
	if single && s.inColumn && first > 0 && !s.runs[first].afterWords && len(s.runs[first-1].cells) <= maxCells {
		list := &s.runs[first-1]
		list.cells, list.wraps, s.runs = append(list.cells, s.runs[first].cells...), false, s.runs[:first]
	}
	s.inColumn = single && s.inList
	return true
}

// takeSize obeys a prefix such as "4x4:", which holds until the next label.
func (s *scanner) takeSize(content string) error {
	if !strings.ContainsAny(content, ":=") {
		return nil
	}
	s.next.size = s.options.Size
	if !strings.ContainsAny(content, "xX×") || !sizePrefix.MatchString(content) {
		return nil
	}
	prefix := sizePrefix.FindStringSubmatch(content)[1]
	size, err := ParseSize(prefix)
	if err == nil && size.Rows != size.Cols {
		err = fmt.Errorf("%w: tools disagree on what %s: means, so take it out and put / between the rows",
			ErrShape, prefix)
	}
	s.next.size = cmp.Or(s.options.Size, size)
	return err
}
