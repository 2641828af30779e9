package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"slidewise/ui/internal/words"
)

var kindNames = map[Kind]string{
	Expanded: "Expanded", Generated: "Generated", Peak: "Peak frontier", Stored: "In memory",
	Unknown: "Not sure", Length: "Moves",
}

const withoutCosts = "every move is counted as 1, whatever its tile"

// CountKind names a kind of count.
func CountKind(kind Kind) string { return kindNames[kind] }

// CauseStanding says in a word or two how likely a cause is, and whether it does harm.
func CauseStanding(c Cause) string {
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
func CauseChanges(c Cause) string {
	var changes []string
	for _, change := range c.Changes {
		switch {
		case change.Goal != "":
			changes = append(changes, "goal: "+c.Puzzle.Goal.String())
		case change.NoCosts:
			changes = append(changes, withoutCosts)
		case change.WithoutG:
			changes = append(changes, words.WithoutG)
		case change.Heuristic != "":
			changes = append(changes, "heuristic: "+change.Heuristic.Name())
		default:
			changes = append(changes, words.RuleSetting(change.Rule, change.Value))
		}
	}
	text := cmp.Or(strings.Join(changes, "; "), "the usual rules")
	if !strings.HasPrefix(text, words.WithoutG) { // a capital G would be another name
		text = strings.TrimSuffix(words.Sentence(text), ".")
	}
	return text + OtherOrders(c)
}

// OtherOrders is a note to put after a cause's move order. It is empty if no other fits.
func OtherOrders(c Cause) string {
	if c.OtherOrders == 0 {
		return ""
	}
	return fmt.Sprintf(" (or %s)", words.Count(c.OtherOrders, "other order"))
}

// CauseCounting lists a cause's numbers, each with its way of counting, or else the steps of the trace that it gives.
func CauseCounting(c Cause) string {
	if len(c.Readings) == 0 {
		return words.Count(c.Agrees, "step")
	}
	var parts []string
	for _, r := range c.Readings {
		parts = append(parts, words.Number(r.Count)+" "+conventionNames[r.Convention])
	}
	if c.EarlyTest {
		parts = append(parts, "stopping when the goal is generated")
	}
	return strings.Join(parts, "; ")
}

// CauseProgram describes the kind of program that a cause is, without repeating what was said of the causes above it.
// It is empty if only the move order or the goal differs.
func CauseProgram(c Cause, above []Cause) string {
	var sentences []string
	for _, change := range c.Changes {
		if slices.ContainsFunc(above, func(other Cause) bool { return slices.Contains(other.Changes, change) }) {
			continue
		}
		if change.WithoutG {
			sentences = append(sentences, "A common mistake: the frontier is ordered by h alone, which makes A* greedy.")
		}
		if text := cmp.Or(change.Heuristic.Summary(), words.RuleProgram(change.Value)); text != "" {
			sentences = append(sentences, text)
		}
	}
	return strings.Join(sentences, " ")
}

var conventionNames = map[Convention]string{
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
