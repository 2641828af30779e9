package answers

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

const (
	wholeNumber = `(\d{1,3}(?:,\d{3})+|\d+)`
	expansions  = `(?:expanded|expansions?|explored)`
)

var (
	countAfterLabel  = regexp.MustCompile(expansions + `(?:[ _]?(?:nodes|states))?["']?\s*[:=]?\s*` + wholeNumber)
	countBeforeLabel = regexp.MustCompile(wholeNumber + ` (?:[a-z]+ ){0,2}` + expansions)
	countAtEnd       = regexp.MustCompile(`(?:^|[\s,;(])` + wholeNumber + `\)?$`)
	countAlone       = regexp.MustCompile(`^` + wholeNumber + `$`)
)

// addCounts gives each answer the number that is labelled as its expansions, or else the one that it ends with.
func (s *scanner) addCounts(answers []Answer, seats seats) {
	var given []int
	for i := range answers {
		if answers[i].Given {
			given = append(given, i)
		}
	}
	// A program prints its counts before each answer or after it, and the first answer shows which.
	comeFirst, previous := len(given) > 0 && s.labelledCount(1, answers[given[0]].Lines[0]-1, false) != "", 0
	for n, i := range given {
		a := &answers[i]
		first, last, until := a.Lines[0], a.Lines[1], len(s.texts)
		if n+1 < len(given) {
			until = answers[given[n+1]].Lines[0] - 1
		}
		count := s.labelledCount(first, until, false)
		if comeFirst {
			count = s.labelledCount(previous+1, last, true)
		}
		if end := s.text(last, last); seats.runOf(i).kind != boards {
			count = cmp.Or(count, find(countAtEnd, end[max(0, len(end)-30):]))
		}
		for line := last + 1; line <= min(last+2, until); line++ {
			count = cmp.Or(count, find(countAlone, s.text(line, line)))
		}
		if previous = last; count != "" {
			a.Expanded, _ = strconv.ParseInt(strings.ReplaceAll(count, ",", ""), 10, 64) // too large is the largest
		}
	}
}

// labelledCount returns the first or the last labelled count in some lines.
func (s *scanner) labelledCount(from, to int, takeLast bool) (count string) {
	for line := from; line <= to && (count == "" || takeLast); line++ {
		if text := strings.ToLower(s.texts[line-1]); strings.Contains(text, "exp") {
			count = cmp.Or(find(countAfterLabel, text), find(countBeforeLabel, text), count)
		}
	}
	return count
}

func find(pattern *regexp.Regexp, text string) string {
	if match := pattern.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}
