package check

import "slices"

// Kind says what a number counts. Its value is the flag that the command line takes.
type Kind string

// The kinds.
const (
	Expanded  Kind = "expanded"
	Generated Kind = "generated"
	Peak      Kind = "peak"
	Stored    Kind = "stored"
	Unknown   Kind = "count" // any of those four
	Length    Kind = "length"
)

// Kinds lists the kinds, the most telling first.
func Kinds() []Kind { return []Kind{Expanded, Generated, Peak, Stored, Unknown, Length} }

// Reading is a number, and the way in which it was counted.
type Reading struct {
	Convention Convention
	Count      int64
}

// Convention is a counter, or a variation of one. Its value names it to other programs.
type Convention string

type convention struct {
	Convention
	kind   Kind
	rarity int
	of     func(*tally) int64
}

// conventions has each kind's own counter before its variations.
var conventions = []convention{
	{"expanded", Expanded, 0, func(t *tally) int64 { return t.Expanded }},
	{"generated", Generated, 0, func(t *tally) int64 { return t.Generated }},
	{"expanded+goal", Expanded, 1, func(t *tally) int64 { return t.Expanded + 1 }},
	{"generated+start", Generated, 1, func(t *tally) int64 { return t.Generated + t.roots }},
	{"generated+undo", Generated, 1, func(t *tally) int64 { return t.Generated + t.undoing }},
	{"generated+undo+start", Generated, 2, func(t *tally) int64 { return t.Generated + t.undoing + t.roots }},
	{"stored", Stored, 0, func(t *tally) int64 { return t.Stored }},
	{"stored-start", Stored, 1, func(t *tally) int64 { return t.Stored - 1 }},
	{"peak_frontier", Peak, 0, func(t *tally) int64 { return t.PeakFrontier }},
	{"expanded-start", Expanded, 3, func(t *tally) int64 { return t.Expanded - 1 }},
	{"expanded+skipped", Expanded, 3, func(t *tally) int64 { return t.Expanded + t.skipped }},
	{"expanded+skipped+goal", Expanded, 2, func(t *tally) int64 { return t.Expanded + t.skipped + 1 }},
	{"kept", Generated, 1, func(t *tally) int64 { return t.kept }},
	{"kept+start", Generated, 2, func(t *tally) int64 { return t.kept + t.roots }},
	{"peak_frontier-taken", Peak, 2, func(t *tally) int64 { return t.PeakFrontier - 1 }},
	{"peak_frontier+taken", Peak, 3, func(t *tally) int64 { return t.PeakFrontier + 1 }},
	{"peak_frontier+replaced", Peak, 2, func(t *tally) int64 { return t.peakEntries }},
	{"last_frontier", Peak, 3, func(t *tally) int64 { return t.entries - 1 }},
	{"last_frontier+goal", Peak, 4, func(t *tally) int64 { return t.entries }},
	{"closed", Stored, 2, func(t *tally) int64 { return t.Expanded }},
	{"closed+goal", Stored, 2, func(t *tally) int64 { return t.Expanded + 1 }},
	{"stored+copies", Stored, 3, func(t *tally) int64 { return t.kept + t.roots }},
	{"length", Length, 0, func(t *tally) int64 { return t.length }},
	{"length+start", Length, 2, func(t *tally) int64 { return t.length + 1 }},
}

// reading is a Reading with the rarity of its way.
type reading struct {
	Reading
	rarity int
}

// read lists what a tally gives for a kind of number, each value by its commonest way, and the usual way first.
func (t *tally) read(kind Kind) []reading {
	var readings []reading
	for _, w := range conventions {
		if w.kind != kind && (kind != Unknown || w.kind == Length) {
			continue
		}
		r := reading{Reading{w.Convention, w.of(t)}, w.rarity}
		if kind == Unknown && (w.kind == Peak || w.kind == Stored) {
			r.rarity++ // few people report those without naming them
		}
		same := slices.IndexFunc(readings, func(known reading) bool { return known.Count == r.Count })
		if same < 0 {
			readings = append(readings, r)
		} else if r.rarity < readings[same].rarity {
			readings[same] = r
		}
	}
	return readings
}
