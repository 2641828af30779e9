package worksheet

import (
	"cmp"
	"context"
	"fmt"
	"sort"
	"strings"

	"slidewise/ui/internal/study"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// usualVersions is enough that neighbours differ, and few enough to keep the key short.
const usualVersions = 12

// TooFewError says that fewer boards fit a request than it asks for, and what would do instead.
type TooFewError struct {
	found, wanted int
	expansions    study.Range
	remedies      []remedy
}

// remedy is a change to a request under which enough boards fit. A part that is zero stays as it was.
type remedy struct {
	versions   int
	expansions study.Range
}

func (e TooFewError) Error() string { return e.Explain("%d versions", "%s expansions") }

// Explain gives the message, with formats that name a number of versions and a range as the user would set them.
func (e TooFewError) Explain(versions, expansions string) string {
	var offers []string
	for _, r := range e.remedies {
		var settings []string
		if r.versions > 0 {
			settings = append(settings, fmt.Sprintf(versions, r.versions))
		}
		if r.expansions.Most > 0 {
			span := fmt.Sprintf("%d-%d", r.expansions.Fewest, r.expansions.Most)
			settings = append(settings, fmt.Sprintf(expansions, span))
		}
		purpose := "widen the range with "
		if r.versions > 0 {
			purpose = "let students share boards with "
		}
		offers = append(offers, purpose+strings.Join(settings, " and "))
	}
	advice := "No range has enough, so choose another algorithm or a larger board"
	if len(offers) > 0 {
		advice = words.Capital(strings.Join(offers, ", or "))
	}
	return fmt.Sprintf("too few boards exist: the search takes %d to %d expansions and leaves the solution path on %s "+
		"of those tried, which is short of %s. %s",
		e.expansions.Fewest, e.expansions.Most, words.Number(e.found), words.Number(e.wanted), advice)
}

// tooFew looks for the remedies. If it is stopped, it returns that error instead.
func (r Request) tooFew(ctx context.Context, found int) error {
	e := TooFewError{found: found, wanted: r.boards(), expansions: r.Expansions}
	mostSteps := study.MostExpansions - r.Expansions.Most + r.Expansions.Fewest - 1
	var err error
	poolAt := func(steps, enough int) []*trace.Record {
		wider := r
		wider.Expansions = widened(r.Expansions, steps)
		pool, stopped := wider.pool(ctx, enough)
		err = cmp.Or(err, stopped)
		return pool
	}
	widest := poolAt(mostSteps, mostBoards)
	narrowest := func(enough int) study.Range {
		return widened(r.Expansions, sort.Search(mostSteps, func(steps int) bool {
			if len(widest) < mostBoards { // these are all that any range has, and to look again may take seconds
				return within(widest, widened(r.Expansions, steps)) >= enough
			}
			return len(poolAt(steps, enough)) == enough
		}))
	}
	versions := min(len(widest), usualVersions)
	switch {
	case len(widest) >= e.wanted:
		if found > 1 {
			e.remedies = append(e.remedies, remedy{versions: min(found, usualVersions)})
		} else if versions < e.wanted { // so that the sheets need not be as long
			e.remedies = append(e.remedies, remedy{versions, narrowest(versions)})
		}
		e.remedies = append(e.remedies, remedy{expansions: narrowest(e.wanted)})
	case versions > 1 && found >= versions:
		e.remedies = []remedy{{versions: versions}}
	case versions > 1:
		e.remedies = []remedy{{versions, narrowest(versions)}}
	}
	if err != nil {
		return err
	}
	return e
}

func within(pool []*trace.Record, r study.Range) (count int) {
	for _, search := range pool {
		if search.Expansions() >= r.Fewest && search.Expansions() <= r.Most {
			count++
		}
	}
	return count
}

// widened raises a range's upper end, and lowers the other once that is at its limit.
func widened(r study.Range, steps int) study.Range {
	up := min(steps, study.MostExpansions-r.Most)
	return study.Range{Fewest: r.Fewest - (steps - up), Most: r.Most + up}
}
