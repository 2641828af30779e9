package check

import (
	"cmp"
	"slices"

	"slidewise/solver"
	"slidewise/ui/internal/study"
)

const (
	earlyTestRarity = 3
	// rarestForUnknown leaves out most causes of a number of unknown kind, since almost any is some count of some search.
	rarestForUnknown = 3
	// rarestBareMistake leaves out the causes of wrong work that would fit one number only by chance.
	rarestBareMistake = 5
	// batchSize is how many searches run between two reports.
	batchSize = 8
)

// outcome is what one search had counted when it met the goal.
type outcome struct {
	Search
	*tally
	earlyTest bool
	readings  [][]reading // for each kind given
}

// Given lists the kinds of count that the evidence has, in the order of Kinds.
func (e Evidence) Given() []Kind {
	return slices.DeleteFunc(Kinds(), func(kind Kind) bool {
		_, given := e.Counts[kind]
		return !given
	})
}

// onlyUnknown reports whether the evidence is one number of unknown kind, and nothing else.
func (e Evidence) onlyUnknown() bool {
	return len(e.Trace) == 0 && slices.Equal(e.Given(), []Kind{Unknown})
}

// IsBareCount reports whether the evidence comes to one number, which many causes fit.
// Nearly every search finds the best path, so only a length that is known to be worse counts as a second number.
func (r Report) IsBareCount() bool {
	numbers := len(r.Counts)
	length, given := r.Counts[Length]
	if given && (r.Shortest == study.Unknown || r.MustBeCheapest || length <= int64(r.Shortest)+1) {
		numbers--
	}
	return len(r.Trace) == 0 && numbers < 2
}

// matchCounts runs the searches, the simplest first, until none is left that could rival a cause already found.
func (m *matcher) matchCounts(searches []Search) error {
	waiting := slices.DeleteFunc(slices.Clone(searches), func(s Search) bool {
		byChance := m.IsBareCount() && (s.Mistake() || m.Impossible()) && s.rarity > rarestBareMistake
		// No correct search gives impossible counts, so only the one to compare with is run.
		inVain := m.Impossible() && len(m.Trace) == 0 && len(s.Changes) > 0 && Cause{Search: s}.IsCorrect()
		return byChance || inVain || m.onlyUnknown() && s.rarity > rarestForUnknown
	})
	slices.SortStableFunc(waiting, func(a, b Search) int { return cmp.Compare(a.rarity, b.rarity) })
	m.Planned = m.Tried + len(waiting)
	if len(m.Causes) > 0 {
		m.Usual = m.Causes[0]
	}
	var fitting []Cause
	m.Causes = nil
	m.progress(m.Report) // the range is the first result
	for batch := range slices.Chunk(waiting, batchSize) {
		if m.Stopped == solver.TimeLimit || m.isSettled(batch[0].rarity) {
			break
		}
		outcomes, err := m.count(batch)
		if err != nil {
			return err
		}
		for _, o := range outcomes {
			if slices.Equal(o.Changes, m.Usual.Changes) && !o.earlyTest {
				m.Usual.Readings = o.usualReadings()
			}
			if cause, fits := m.fit(o); fits {
				fitting = append(fitting, cause)
			}
		}
		slices.SortStableFunc(fitting, byRarity)
		m.Causes = rank(fitting, !m.IsBareCount())
		m.progress(m.provisional(batch[len(batch)-1].rarity))
	}
	return nil
}

// isSettled reports whether searches of that rarity and above can no longer change the answer.
func (m *matcher) isSettled(rarity int) bool {
	if len(m.Causes) == 0 {
		return false
	}
	best := m.Causes[0]
	return (best.Likely || !best.Mistake()) && rarity > best.rarity+closeRarity
}

// provisional returns the report so far. It calls no cause likely while searches as simple are still to come.
func (m *matcher) provisional(rarityReached int) Report {
	report := m.Report
	report.Causes = slices.Clone(m.Causes)
	for i, c := range report.Causes {
		report.Causes[i].Likely = c.Likely && c.rarity < rarityReached
	}
	return report
}

// count runs some of the searches, and returns their outcomes in the same order.
func (m *matcher) count(batch []Search) ([]outcome, error) {
	requests, counters := make([]solver.Request, len(batch)), make([]counter, len(batch))
	for i, s := range batch {
		requests[i] = solver.Request{Puzzle: s.Puzzle, Options: counters[i].watch(s)}
		requests[i].Options.MaxExpanded = m.budget(s)
	}
	ends := make([]*tally, len(batch))
	err := m.solve(requests, func(i int, result solver.Result) {
		if result.Status == solver.Solved || result.GaveUp() {
			ends[i] = counters[i].atEnd(result)
		}
	})
	var outcomes []outcome
	add := func(o outcome) {
		for _, kind := range m.Given() {
			o.readings = append(o.readings, o.read(kind))
		}
		outcomes = append(outcomes, o)
	}
	for i, s := range batch {
		if ends[i] != nil {
			add(outcome{Search: s, tally: ends[i]})
		}
		if counters[i].early != nil && !m.onlyUnknown() {
			o := outcome{Search: s, tally: counters[i].early, earlyTest: true}
			o.rarity += earlyTestRarity
			add(o)
		}
	}
	return outcomes, err
}

// budget ends a search once it is well past the counts. The search asked about goes on for longer, to be compared with.
func (m *matcher) budget(s Search) int64 {
	const spare, wholeSpace = 10_000, 200_000 // the second is more than the boards of any 3×3 puzzle
	kind := m.Given()[0]
	count := min(m.Counts[kind], 1<<40)
	repeats := s.Options.Duplicates.Tree() || s.Options.Duplicates == solver.ClosedAgain
	holdsPath := s.Options.Algorithm.Traits().Frontier == solver.PathFrontier
	switch {
	case kind == Length:
		return wholeSpace
	case len(s.Changes) == 0:
		return max(3*count+spare, wholeSpace)
	case kind == Expanded || kind == Generated:
		return count + 2
	case kind != Unknown && holdsPath:
		return wholeSpace
	case repeats || holdsPath:
		return count + count/2 + spare
	case kind != Stored && s.Puzzle.Start.Size().Cells() <= 9: // a graph search's frontier can be a small part of what it expands
		return wholeSpace
	}
	return 3*count + spare
}

func (o outcome) usualReadings() []Reading {
	var usual []Reading
	for _, readings := range o.readings {
		usual = append(usual, readings[0].Reading)
	}
	return usual
}

// fit returns the outcome as a cause, if some way of counting gives each of the counts.
func (m *matcher) fit(o outcome) (Cause, bool) {
	cause := Cause{Search: o.Search, EarlyTest: o.earlyTest, Agrees: len(m.Trace)}
	for i, kind := range m.Given() {
		at := slices.IndexFunc(o.readings[i], func(r reading) bool { return r.Count == m.Counts[kind] })
		if at < 0 {
			return cause, false
		}
		cause.Readings = append(cause.Readings, o.readings[i][at].Reading)
		cause.rarity += o.readings[i][at].rarity
	}
	return cause, !m.onlyUnknown() || cause.rarity <= rarestForUnknown
}
