package study

import (
	"fmt"
	"regexp"
	"strconv"
)

// MostExpansions is the longest search whose whole tree can be read on one page.
const MostExpansions = 50

// Range is a span of expansions, with both its ends.
type Range struct{ Fewest, Most int }

var rangeText = regexp.MustCompile(`^\s*(\d{1,9})\s*(?:(?:-|–|to)\s*(\d{1,9})\s*)?$`)

// ParseRange reads "6-10", or a single number.
func ParseRange(text string) (Range, error) {
	var r Range
	if ends := rangeText.FindStringSubmatch(text); ends != nil {
		r.Fewest, _ = strconv.Atoi(ends[1]) // the pattern lets only digits through
		r.Most = r.Fewest
		if ends[2] != "" {
			r.Most, _ = strconv.Atoi(ends[2])
		}
	}
	if r.Fewest < 1 || r.Fewest > r.Most || r.Most > MostExpansions {
		return r, fmt.Errorf("%.20q is not a range of expansions within 1 to %d, such as 6-10", text, MostExpansions)
	}
	return r, nil
}
