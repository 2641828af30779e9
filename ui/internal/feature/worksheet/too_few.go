package worksheet

import (
	"context"
	"fmt"
	"sort"
	"strings"

	"slidewise/ui/internal/study"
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

// remedy is a change to a request that has been tried, and works. A part that is zero stays as it was.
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
			settings = append(settings, fmt.Sprintf(expansions, fmt.Sprintf("%d-%d", r.expansions.Fewest, r.expansions.Most)))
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
	if found > 1 {
		e.remedies = append(e.remedies, remedy{versions: min(found, usualVersions)})
	}
	var err error
	count := func(steps, enough int) int {
		wider := r
		wider.Expansions = widened(r.Expansions, steps)
		pool, stopped := wider.pool(ctx, enough)
		if stopped != nil {
			err = stopped
		}
		return len(pool)
	}
	mostSteps := study.MostExpansions - r.Expansions.Most + r.Expansions.Fewest - 1
	narrowest := func(enough int) study.Range {
		return widened(r.Expansions, sort.Search(mostSteps, func(steps int) bool { return count(steps, enough) == enough }))
	}
	switch atWidest := count(mostSteps, min(e.wanted, mostBoards)); {
	case atWidest == e.wanted:
		e.remedies = append(e.remedies, remedy{expansions: narrowest(e.wanted)})
	case found <= 1 && atWidest > 1:
		versions := min(atWidest, usualVersions)
		e.remedies = append(e.remedies, remedy{versions, narrowest(versions)})
	}
	if err != nil {
		return err
	}
	return e
}

// widened raises a range's upper end, and lowers the other once that is at its limit.
func widened(r study.Range, steps int) study.Range {
	up := min(steps, study.MostExpansions-r.Most)
	return study.Range{Fewest: r.Fewest - (steps - up), Most: r.Most + up}
}
