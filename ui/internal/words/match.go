package words

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"slidewise/solver"
	"slidewise/ui/internal/course/match"
)

var kindNames = map[match.Kind]string{
	match.Expanded: "Expanded", match.Generated: "Generated", match.Peak: "Peak frontier", match.Stored: "Stored",
	match.Unknown: "Not sure", match.Length: "Moves",
}

// CountKind names a kind of count.
func CountKind(kind match.Kind) string { return kindNames[kind] }

// CorrectRange answers whether a program with those counts can be right. It is empty if the method has no range.
func CorrectRange(report match.Report, options solver.Options) string {
	r := report.Range
	if r == nil {
		return ""
	}
	if options.Algorithm.Informed() {
		options.Heuristic = cmp.Or(options.Heuristic, solver.Manhattan)
	}
	sentences := []string{fmt.Sprintf("Any correct %s expands %s to %s here, if it expands no board twice.",
		Method(options.Algorithm, options.Heuristic, options.Weight), Number(r.Fewest), Number(r.Most))}
	switch expanded, given := report.Counts[match.Expanded]; {
	case !given:
	case expanded < r.FewestEarly:
		sentences = append(sentences, "Yours is below that range. That points to another goal, a heuristic that is stronger or overestimates, or boards that are dropped wrongly.")
	case expanded < r.Fewest:
		sentences = append(sentences, fmt.Sprintf("Yours is fewer, which is right if it tests each child as it is generated: that takes %s to %s.", Number(r.FewestEarly), Number(r.Fewest)))
	case expanded <= r.Most:
		sentences = append(sentences, "Yours is in that range.")
	case r.Holds(expanded):
		sentences = append(sentences, "Yours is in that range, if it counts the goal too.")
	default:
		sentences = append(sentences, "Yours is above that range. That points to boards that are expanded again, a count of generated nodes, another heuristic or another goal.")
	}
	switch length, given := report.Counts[match.Length]; {
	case !given || length == int64(r.Shortest):
	case length == int64(r.Shortest)+1:
		sentences = append(sentences, fmt.Sprintf("The shortest solution takes %s, so your length may count boards and not moves.", Count(r.Shortest, "move")))
	default:
		sentences = append(sentences, fmt.Sprintf("The shortest solution takes %s, so a length of %s is wrong for this goal.", Count(r.Shortest, "move"), Number(length)))
	}
	return strings.Join(sentences, " ")
}

// MatchSummary says what the causes of a finished report are worth, and what to give next.
func MatchSummary(r match.Report) string {
	var sentences []string
	switch {
	case len(r.Trace) > 0 && (len(r.Counts) == 0 || len(r.Fits) == 0):
		sentences = traceSummary(r)
	case len(r.Causes) > 0 && r.Causes[0].Likely:
		sentences = []string{fmt.Sprintf("The first cause below is likely: chance would fit one so simple %s.", howOften(r.Causes[0].Chance))}
	case len(r.Causes) > 0:
		sentences = []string{fmt.Sprintf("The numbers cannot tell the cause. Those below fit, but chance would fit one so simple %s.", howOften(r.Causes[0].Chance)), nextEvidence(r)}
	default:
		sentences = []string{fmt.Sprintf("None of %s gives exactly what you counted. That alone does not make it wrong.", Count(r.Tried, "search")), nextEvidence(r)}
	}
	if len(r.Causes) > 0 && r.Causes[0].OtherGoal() != "" {
		sentences = append(sentences, fmt.Sprintf("This fits another goal, %s, so check which one your program has.", r.Causes[0].Puzzle.Goal))
	}
	if r.CutShort > 0 {
		sentences = append(sentences, fmt.Sprintf("A limit stopped %s.", Count(r.CutShort, "search")))
	}
	return strings.Join(sentences, " ")
}

func nextEvidence(r match.Report) string {
	switch {
	case len(r.Trace) > 0:
		return "A longer trace would tell more."
	case r.IsBareCount():
		return "Say which count it is, or give a trace: the first twenty boards that your program expands."
	case len(r.Counts) == 1:
		return "Add a second count, or give a trace: the first twenty boards that your program expands."
	}
	return "Give a trace: the first twenty boards that your program expands."
}

func howOften(chance float64) string {
	switch {
	case chance > 0.6:
		return "more often than not"
	case chance < 0.001:
		return "less than once in 1,000 times"
	}
	return fmt.Sprintf("about once in %.0f times", 1/chance)
}

// CauseStanding says in a word or two how likely a cause is, and whether it does harm.
func CauseStanding(c match.Cause) string {
	switch {
	case c.Likely && c.Mistake():
		return "Likely, a mistake"
	case c.Likely && c.OtherGoal() != "":
		return "Likely, another goal"
	case c.Likely:
		return "Likely, harmless"
	case c.Mistake():
		return "Possible, a mistake"
	case c.OtherGoal() != "":
		return "Possible, another goal"
	}
	return "Possible, harmless"
}

// CauseChanges lists how a cause's search differs from the one asked about.
func CauseChanges(c match.Cause) string {
	var changes []string
	for _, change := range c.Changes {
		switch {
		case change.Goal != "":
			changes = append(changes, "goal: "+c.Puzzle.Goal.String())
		case change.Heuristic != "":
			changes = append(changes, "heuristic: "+change.Heuristic.Name())
		default:
			changes = append(changes, RuleSetting(change.Rule, change.Value))
		}
	}
	return strings.TrimSuffix(Sentence(cmp.Or(strings.Join(changes, "; "), "the usual rules")), ".") + OtherOrders(c)
}

// OtherOrders is a note to put after a cause's move order. It is empty if no other fits.
func OtherOrders(c match.Cause) string {
	if c.OtherOrders == 0 {
		return ""
	}
	return fmt.Sprintf(" (or %s)", Count(c.OtherOrders, "other order"))
}

// CauseCounting lists a cause's numbers, each with its way of counting.
func CauseCounting(c match.Cause) string {
	var parts []string
	for _, r := range c.Readings {
		parts = append(parts, Number(r.Count)+" "+Way(r.Way))
	}
	if c.EarlyTest {
		parts = append(parts, "stopping when the goal is generated")
	}
	return strings.Join(parts, "; ")
}

// CauseProgram describes the kind of program that a cause is, without repeating what was said of the causes above it.
// It is empty if only the move order or the goal differs.
func CauseProgram(c match.Cause, above []match.Cause) string {
	var sentences []string
	for _, change := range c.Changes {
		if slices.ContainsFunc(above, func(other match.Cause) bool { return slices.Contains(other.Changes, change) }) {
			continue
		}
		if text := cmp.Or(change.Heuristic.Summary(), RuleProgram(change.Value)); text != "" {
			sentences = append(sentences, text)
		}
	}
	return strings.Join(sentences, " ")
}

var wayNames = map[match.Way]string{
	"expanded":               "expanded",
	"expanded+goal":          "expanded, counting the goal",
	"expanded-start":         "expanded, without the start",
	"expanded+skipped":       "expanded, counting skipped copies",
	"expanded+skipped+goal":  "expanded, counting skipped copies and the goal",
	"generated":              "generated",
	"generated+start":        "generated, counting the start",
	"generated+undo":         "generated, counting each undoing move",
	"generated+undo+start":   "generated, counting the start and each undoing move",
	"kept":                   "generated, without the dropped children",
	"kept+start":             "generated, with the start but not the dropped children",
	"stored":                 "stored",
	"stored-start":           "stored, without the start",
	"stored+copies":          "stored, counting every copy",
	"closed":                 "in the closed list",
	"closed+goal":            "in the closed list, counting the goal",
	"peak_frontier":          "peak frontier",
	"peak_frontier-taken":    "peak frontier, measured after taking a node",
	"peak_frontier+taken":    "peak frontier, counting the node in hand",
	"peak_frontier+replaced": "peak frontier, counting replaced nodes",
	"last_frontier":          "in the frontier at the end",
	"last_frontier+goal":     "in the frontier at the end, counting the goal",
	"length":                 "moves",
	"length+start":           "boards on the path",
}

// Way names a way of counting.
func Way(way match.Way) string { return wayNames[way] }
