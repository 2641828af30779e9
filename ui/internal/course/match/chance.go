package match

import "math"

const (
	// rarely is the greatest chance at which a cause is called likely.
	rarely = 0.05
	// nearby is how far, as a share of itself, a count might as well have fallen to either side.
	nearby = 0.2
)

// chanceOfCounts estimates how often the counts of an unrelated program would fit some cause as simple as this one.
// That is the number of different answers that such causes give near the counts, over the number that there is room for.
func (m *matcher) chanceOfCounts(c Cause) float64 {
	given := m.Given()
	if given[0] == Length {
		return 1 // very many searches share a length
	}
	first := float64(m.Counts[given[0]])
	low, high := first*(1-nearby), first*(1+nearby)
	if r := m.Range; r != nil && given[0] == Expanded && r.Holds(m.Counts[Expanded]) { // where correct programs crowd
		low, high = max(low, float64(r.Fewest)), min(high, float64(r.Most+1))
	}
	room := high - low + 1
	for i, kind := range given[1:] {
		room *= m.roomFor(kind, i == 0)
	}

	type answer [6]int64 // a count of each kind
	answers := map[answer]bool{}
	var collect func(readings [][]reading, at int, counts answer, rarity int)
	collect = func(readings [][]reading, at int, counts answer, rarity int) {
		if at == len(readings) {
			answers[counts] = true
			return
		}
		for _, r := range readings[at] {
			if rarity+r.rarity <= c.rarity && (at > 0 || low <= float64(r.Count) && float64(r.Count) <= high) {
				counts[at] = r.Count
				collect(readings, at+1, counts, rarity+r.rarity)
			}
		}
	}
	for _, o := range m.outcomes {
		if o.rarity <= c.rarity {
			collect(o.readings, 0, answer{}, o.rarity)
		}
	}
	return min(1, float64(max(1, len(answers)))/room)
}

// roomFor estimates how many values a further count could take, once the first is known. The counts of one search
// rise together, so the second varies only as a sum of small accidents does, and the others hardly at all.
func (m *matcher) roomFor(kind Kind, isSecond bool) float64 {
	switch {
	case kind == Length && m.Range != nil && m.Counts[Length] <= int64(m.Range.Shortest)+1:
		return 1
	case kind == Length && m.options.Algorithm.Traits().Rounds, kind == Length && m.options.Algorithm.Traits().Sides == 2:
		return 1
	case kind == Length:
		return max(1, nearby*float64(m.Counts[Length])) // only every other length is possible
	case isSecond:
		return max(1, math.Sqrt(float64(m.Counts[kind])))
	}
	return 3
}
