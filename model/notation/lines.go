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
	text      string // without its markup
	heading   heading
	size      model.Size // of its boards, unless zero
	afterGap  bool       // an empty line comes before it
	inComment bool       // its cells are a goal that a comment gives
	hasWords  bool
}

// scanner turns a text into runs, a few lines ahead of the boards that are made of them.
type scanner struct {
	unread   string
	options  Options
	spelling spelling
	runs     []run
	tokens   []token
	next     line // what is known so far of the next line with cells

	inList     bool // the last bracket was an opening one
	listGoesOn bool // the last run is in such a list, with one cell to a line
	goal       namedGoal
	comments   comments
	table      table
}

const (
	maxLineBytes = 1 << 20
	// lookAhead is more runs than a board has, even with one tile to a line.
	lookAhead = maxCells + 2
)

var sizePrefix = regexp.MustCompile(`(?:^|[:=])\s*(\d+[xX×]\d+)\s*[:=]`)

// ahead drops the runs that were used, and returns the next ones.
func (s *scanner) ahead(used int) ([]run, error) {
	for s.runs = s.runs[used:]; s.unread != "" && len(s.runs) <= lookAhead; {
		var text string
		text, s.unread, _ = strings.Cut(s.unread, "\n")
		s.next.number++
		if len(text) > maxLineBytes {
			return nil, &Error{s.next.number, fmt.Errorf("this line is longer than %d MiB, and no board is", maxLineBytes>>20)}
		} else if strings.TrimSpace(text) == "" {
			s.next.afterGap, s.comments.inGoal = true, false
		} else if err := s.takeLine(norm.NFKC.String(text)); err != nil {
			return nil, &Error{s.next.number, err}
		}
	}
	return s.runs[:min(len(s.runs), lookAhead)], nil
}

// takeLine rewrites a line in the few signs that the cutter knows, and adds its runs.
func (s *scanner) takeLine(asWritten string) error {
	text, err := s.table.rewrite(asWritten)
	if err != nil {
		return err
	} else if text != asWritten && s.table.names != nil {
		s.next.heading = heading{} // each board has its column's name now
	}
	text = withoutMarkup(text)
	var shape []string
	if strings.ContainsFunc(text, func(r rune) bool { return r != 'x' && unicode.IsLetter(r) }) { // a judge's line has only an x
		if text, err = s.goal.take(withSpaceAsBlank(text), s.next.number, &s.next.heading); err != nil {
			return err
		} else if shape = reshape.FindStringSubmatch(text); shape != nil {
			text = strings.Replace(text, shape[0], "", 1)
		}
	}
	if isSide := len(s.runs) == 0 && len(strings.TrimSpace(text)) == 1; s.spelling.inNumbers != nil && !isSide {
		text = s.spelling.inNumbers(text)
	}
	content, err := s.comments.cut(text, s.next.number)
	if err := cmp.Or(err, s.takeSize(content)); err != nil {
		return err
	}
	l, before := s.next, len(s.runs)
	l.text, l.inComment = content+text[len(content):], s.comments.inGoal
	s.tokens = tokenize(s.tokens[:0], content)
	s.runs = (&cutter{line: &l, tokens: s.tokens}).appendRuns(s.runs)
	if len(s.runs) > before {
		s.next.heading, s.next.afterGap = heading{}, false
	} else if s.next.heading.add(text, l.number); hasLetter(text) && strings.Count(text, `"`)%2 == 0 { // not part of a row
		s.table.heading = strings.TrimLeft(asWritten, "# ")
	}
	s.followLists(before)
	if shape != nil && len(s.runs) > 0 {
		s.reshape(shape[1], shape[2])
	}
	return nil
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
		return fmt.Errorf("%w: tools disagree on what %s: means, so take it out and put / between the rows", ErrShape, prefix)
	}
	s.next.size = cmp.Or(s.options.Size, size)
	return err
}
