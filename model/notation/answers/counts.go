package answers

import (
	"regexp"
	"sort"
	"strconv"
	"strings"
)

// count is a number that may be an answer's expansions.
type count struct {
	line     int
	number   int64
	labelled bool // words say that it is
	alone    bool // on its line
}

const (
	wholeNumber = `(\d{1,3}(?:,\d{3})+|\d+)`
	expansions  = `(?:expanded|expansions?|explored)`
)

var (
	countAfterLabel  = regexp.MustCompile(expansions + `(?:[ _]?(?:nodes|states))?["']?\s*[:=]?\s*` + wholeNumber)
	countBeforeLabel = regexp.MustCompile(wholeNumber + ` (?:[a-z]+ ){0,2}` + expansions)
	countAtEnd       = regexp.MustCompile(`(?:^|[\s,;(])` + wholeNumber + `\)?$`)
)

func (s *scanner) takeCount(p place) {
	const tail = 30
	text := strings.ToLower(strings.TrimSpace(s.text[p.from:p.to]))
	var match []string
	if strings.Contains(text, "exp") {
		if match = countAfterLabel.FindStringSubmatch(text); match == nil {
			match = countBeforeLabel.FindStringSubmatch(text)
		}
	}
	labelled := match != nil
	if !labelled {
		match = countAtEnd.FindStringSubmatch(text[max(0, len(text)-tail):])
	}
	if match != nil {
		n, _ := strconv.ParseInt(strings.ReplaceAll(match[1], ",", ""), 10, 64) // too large a number is the largest
		s.counts = append(s.counts, count{p.line, n, labelled, match[1] == text})
	}
}

// addCounts gives each answer the number that is labelled as its expansions, or else the one that it ends with.
func (s *scanner) addCounts(answers []Answer, seats seats) {
	var given []int
	for i := range answers {
		if answers[i].Given {
			given = append(given, i)
		}
	}
	within := func(first, last int) []count {
		from := sort.Search(len(s.counts), func(i int) bool { return s.counts[i].line >= first })
		to := sort.Search(len(s.counts), func(i int) bool { return s.counts[i].line > last })
		return s.counts[from:max(from, to)]
	}
	// A program prints its counts before each answer or after it, and the first answer shows which.
	comeFirst, previous := false, 0
	for n, i := range given {
		r, next := seats.runOf(i), s.lines+1
		if n+1 < len(given) {
			next = seats.runOf(given[n+1]).first
		}
		for _, c := range within(r.last, min(r.last+2, next-1)) {
			if c.line == r.last && r.kind != boards || c.alone {
				answers[i].Expanded = c.number
				break
			}
		}
		for _, c := range within(previous+1, r.first-1) {
			comeFirst = comeFirst || n == 0 && c.labelled
		}
		own := within(r.first, next-1)
		if comeFirst {
			own = within(previous+1, r.last)
		}
		for _, c := range own {
			if c.labelled {
				answers[i].Expanded = c.number
				if !comeFirst {
					break
				}
			}
		}
		previous = r.last
	}
}
