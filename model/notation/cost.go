package notation

import (
	"errors"
	"regexp"
	"strings"

	"slidewise/model"
)

// costLine leaves "Cost: 63" alone, which is a program's chatter.
var costLine = regexp.MustCompile(`(?i)^cost\s*[:=]\s*["']?(unit|tile)s?["'.]*\s*$`)

// costOf finds the line that says what a move costs, as "Cost: tile" does.
func costOf(text string) (cost model.Cost, given bool, err error) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimLeft(line, " \t#")
		if len(line) < len("cost") || !strings.EqualFold(line[:len("cost")], "cost") {
			continue
		}
		var named model.Cost
		if found := costLine.FindStringSubmatch(line); found == nil {
			continue
		} else if strings.EqualFold(found[1], model.TileCost.String()) {
			named = model.TileCost
		}
		if given && named != cost {
			return cost, given, &Error{number, errors.New("this is a second cost, and a text may have only one")}
		}
		cost, given = named, true
	}
	return cost, given, nil
}
