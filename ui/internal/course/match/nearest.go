package match

import (
	"cmp"
	"slices"

	"slidewise/solver"
)

// basicWays is how many of the ways a bare count is read by under any basic search.
const basicWays = 9

func (w Way) isBasic() bool {
	return slices.ContainsFunc(ways[:basicWays], func(basic way) bool { return basic.Way == w })
}

// isBasic reports whether the search is among the few hundred that are tried for a bare count.
func (s Search) isBasic() bool {
	return !slices.ContainsFunc(s.Changes, func(c Change) bool {
		switch c.Rule {
		case solver.TiesRule:
			return c.Value != string(solver.Oldest) && c.Value != string(solver.Newest)
		case solver.DuplicatesRule:
			return c.Value != string(solver.TreeSearch) || !s.Options.Algorithm.Traits().Replaces
		}
		return c.Goal != ""
	})
}

// Nearest lists the basic searches that come nearest to a bare count. A near miss is no cause, and is never shown
// to people, but programs are promised these rows.
func (r Report) Nearest() []Cause {
	outcomes := slices.Clone(r.outcomes)
	slices.SortFunc(outcomes, func(a, b outcome) int { return cmp.Compare(a.listed, b.listed) })
	var all []Cause
	for _, o := range outcomes {
		if !o.isBasic() {
			continue
		}
		for _, w := range ways[:basicWays] {
			c := Cause{Search: o.Search, Readings: []Reading{{w.Way, w.of(o.tally)}}, Chance: 1}
			c.rarity = len(c.Changes) + w.rarity
			if w.kind == Peak || w.kind == Stored {
				c.rarity++
			}
			all = append(all, c)
		}
	}
	miss := func(c Cause) int64 {
		by := c.Readings[0].Count - r.Counts[Unknown]
		return max(by, -by)
	}
	slices.SortStableFunc(all, func(a, b Cause) int { return cmp.Or(cmp.Compare(miss(a), miss(b)), byRarity(a, b)) })
	const most = 5
	var nearest []Cause
	for _, c := range all {
		if len(nearest) == most {
			break
		}
		nearest = addCause(nearest, c)
	}
	return nearest
}
