package words

import (
	"fmt"
	"strings"

	"slidewise/solver"
)

var rules = map[solver.Rule]struct{ name, topic string }{
	solver.OrderRule:      {"Move order", "the order of the blank’s moves"},
	solver.TiesRule:       {"Tie-break", "nodes of equal priority"},
	solver.GoalTestRule:   {"Goal test", "when a node is tested"},
	solver.PriorityRule:   {"Priority", "what both sides order their nodes by"},
	solver.AlternateRule:  {"Turns", "how the two sides take turns"},
	solver.DuplicatesRule: {"Duplicates", "which repeated boards are dropped"},
}

var ruleValues = map[string]string{
	string(solver.LowH): "lower h, then newest", string(solver.Oldest): "oldest first", string(solver.Newest): "newest first",
	string(solver.LowBoard): "lower board", string(solver.LowG): "lower g, then board", string(solver.PythonHeap): "Python’s heap", string(solver.JavaHeap): "Java’s heap",
	string(solver.OnExpand): "when taken", string(solver.OnGenerate): "when generated",
	string(solver.MM): "MM, max(f, 2g)", string(solver.BAE): "BAE*, 2g + h − h back",
	string(solver.ByLayer): "a layer at a time", string(solver.ByNode): "a node at a time",
	string(solver.GraphSearch): "all (graph search)", string(solver.TreeSearch): "parent only (tree search)",
	string(solver.FirstSeen): "seen, by any path", string(solver.Closed): "expanded, copies skipped", string(solver.ClosedAgain): "expanded, copies redone",
	string(solver.OnPath): "on its own path", string(solver.KeepAll): "none dropped",
}

// RuleName names a rule.
func RuleName(rule solver.Rule) string { return rules[rule].name }

// RuleTopic says what a rule decides.
func RuleTopic(rule solver.Rule) string { return rules[rule].topic }

// RuleValue spells out a rule's value.
func RuleValue(value string) string {
	if name, ok := ruleValues[value]; ok {
		return name
	}
	return strings.Join(strings.Split(strings.ToUpper(value), ""), " ") // an order
}

// RuleSetting names a rule with its value.
func RuleSetting(rule solver.Rule, value string) string {
	return strings.ToLower(RuleName(rule)) + ": " + RuleValue(value)
}

// describeChanges words each of the weight and the rules that is not at its default.
func describeChanges(options solver.Options, weight string, word func(solver.Rule, string) string) []string {
	var parts []string
	if options.Weight != 0 && options.Weight != 1 {
		parts = append(parts, fmt.Sprintf(weight, options.Weight))
	}
	for _, rule := range solver.AllRules() {
		if value := options.Value(rule); value != options.Algorithm.Default(rule) {
			parts = append(parts, word(rule, value))
		}
	}
	return parts
}

// ChangedRules lists how the weight and the rules differ from their defaults. It is empty if they do not.
func ChangedRules(options solver.Options) string {
	return strings.Join(describeChanges(options, "weight %g", RuleSetting), "; ")
}

// Flags writes the flags that ask for a search, leaving out defaults.
func Flags(options solver.Options) string {
	flags := []string{"--algo " + string(options.Algorithm)}
	if text, ok := options.Heuristic.Formula(); ok {
		flags = append(flags, "--formula '"+strings.ReplaceAll(text, "'", `'\''`)+"'")
	} else if options.Heuristic != "" && options.Heuristic != solver.Manhattan {
		flags = append(flags, "--heuristic "+string(options.Heuristic))
	}
	if options.DepthLimit != 0 {
		flags = append(flags, fmt.Sprintf("--depth-limit %d", options.Depth()))
	}
	return strings.Join(append(flags,
		describeChanges(options, "--weight %g", func(rule solver.Rule, value string) string {
			return fmt.Sprintf("--%s %s", rule, value)
		})...), " ")
}
