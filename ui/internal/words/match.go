package words

import (
	"cmp"
	"fmt"
	"strings"

	"slidewise/ui/internal/course/study"
)

// MatchCaveat goes with every list of explanations of a count.
const MatchCaveat = "A match is a possible cause, not a proof: different rules can give the same number."

// MatchSummary says how the explanations stand to the count that was asked about.
func MatchSummary(m study.Matches, count int64) string {
	none := fmt.Sprintf("None of %s gives exactly %s.", Count(m.Tried, "search"), Number(count))
	var sentences []string
	switch {
	case m.Exact:
		sentences = []string{fmt.Sprintf("Each of these gives exactly %s.", Number(count)), MatchCaveat}
	case len(m.Explanations) > 0:
		sentences = []string{none, "These come nearest."}
	case m.CutShort == 0:
		sentences = []string{none, "Each one goes far past it."}
	default:
		sentences = []string{none}
	}
	if m.CutShort > 0 {
		sentences = append(sentences, fmt.Sprintf("A limit stopped %s.", Count(m.CutShort, "search")))
	}
	return strings.Join(sentences, " ")
}

// MatchChanges lists how an explanation's search differs from the one asked about.
func MatchChanges(e study.Explanation) string {
	var changes []string
	for _, change := range e.Changes {
		if change.Heuristic != "" {
			changes = append(changes, "heuristic: "+change.Heuristic.Name())
		} else {
			changes = append(changes, RuleSetting(change.Rule, change.Value))
		}
	}
	text := cmp.Or(strings.Join(changes, "; "), "the usual rules")
	if e.OtherOrders > 0 {
		text += fmt.Sprintf(" (or %s)", Count(e.OtherOrders, "other order"))
	}
	return text
}

var wayNames = map[string]string{
	"expanded":             "expanded",
	"generated":            "generated",
	"expanded+goal":        "expanded, counting the goal",
	"generated+start":      "generated, counting the start",
	"generated+undo":       "generated, counting each undoing move",
	"generated+undo+start": "generated, counting the start and each undoing move",
	"stored":               "stored",
	"stored-start":         "stored, without the start",
	"peak_frontier":        "peak frontier",
}

// Way names a way of counting.
func Way(way study.Way) string { return wayNames[way.Key] }
