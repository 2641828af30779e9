package check

import (
	"cmp"
	"slices"
)

// rank makes a list of causes out of all that fit, given the simplest first.
// The first is likely if the evidence is telling and no other is as simple. A mistake must be much simpler than any
// harmless rival.
func rank(fitting []Cause, telling bool) []Cause {
	const mostCauses = 20
	var causes []Cause
	harmless := slices.IndexFunc(fitting, func(c Cause) bool { return !c.Mistake() })
	for i, c := range fitting {
		if len(causes) < mostCauses || i == harmless {
			causes = addCause(causes, c)
		}
	}
	if telling && len(causes) > 0 {
		best := &causes[0]
		rivalled := len(causes) > 1 && causes[1].rarity <= best.rarity
		excused := harmless > 0 && fitting[harmless].rarity <= best.rarity+closeRarity
		best.Likely = !rivalled && !excused
	}
	group := func(c Cause) int {
		switch {
		case c.Likely:
			return 0
		case c.Mistake():
			return 2
		}
		return 1
	}
	slices.SortStableFunc(causes, func(a, b Cause) int { return cmp.Compare(group(a), group(b)) })
	return causes
}

// addCause leaves out a cause that only adds needless changes to a simpler one, or differs from one only in its move order.
func addCause(causes []Cause, c Cause) []Cause {
	for i := range causes {
		known := &causes[i]
		if !slices.Equal(known.Readings, c.Readings) || known.EarlyTest && !c.EarlyTest {
			continue
		}
		if c.has(known.Changes) {
			return causes
		}
		if known.changesOrder() && c.changesOrder() && c.has(known.Changes[:len(known.Changes)-1]) {
			if len(c.Changes) == len(known.Changes) && c.EarlyTest == known.EarlyTest {
				known.OtherOrders++
			}
			return causes
		}
	}
	return append(causes, c)
}

func byRarity(a, b Cause) int { return cmp.Compare(a.rarity, b.rarity) }
