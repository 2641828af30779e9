package notation

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"slidewise/model"
)

var (
	costName = regexp.MustCompile(`^(unit|tile)s?(?:[ _-]costs?)?["'*.\s]*(?:[,;}#]|$)`)
	// A number, a formula or a word for none is a program's chatter. Any other word, or talk of tiles, was meant as a name.
	meantAsCostName = regexp.MustCompile(`^\pL+["'*.\s]*$|\b(?:tile|weight)`)
	noCost          = regexp.MustCompile(`^(?:none|null|nil|nan|inf|infinite|infinity|unknown|undefined|unsolvable)\b`)
)

// costOf finds the line that says what a move costs, as "Cost: tile" and "move costs = tiles" do.
func costOf(text string) (cost model.Cost, given bool, err error) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		value := wordsAfterCost(line)
		if value == "" {
			continue
		}
		name := costName.FindStringSubmatch(value)
		if name == nil && meantAsCostName.MatchString(value) && !noCost.MatchString(value) {
			return cost, given, &Error{number, fmt.Errorf(`unknown cost %.30q: write "Cost: unit" or "Cost: tile"`, value)}
		} else if name == nil {
			continue
		}
		named := model.UnitCost
		if name[1] == model.TileCost.String() {
			named = model.TileCost
		}
		if given && named != cost {
			return cost, given, &Error{number, errors.New("this is a second cost, and a text may have only one")}
		}
		cost, given = named, true
	}
	return cost, given, nil
}

// wordsAfterCost returns, in lower case, what follows a label that ends in "cost" or "costs", if a letter begins it.
func wordsAfterCost(line string) string {
	const wrapping = " \t\"'*"
	_, rest, _ := strings.Cut(strings.ToLower(line), "cost")
	rest = strings.TrimLeft(strings.TrimPrefix(rest, "s"), wrapping)
	value := strings.TrimLeft(rest, wrapping+":=")
	if value == rest || value == "" || value[0] < 'a' || value[0] > 'z' {
		return ""
	}
	return strings.TrimSpace(value)
}
