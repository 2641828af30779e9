package solver

import (
	"cmp"
	"slices"
)

// Values lists what a rule may be for the algorithm, its default first. It is empty if the rule does not bear on it.
func (a Algorithm) Values(rule Rule) []string {
	switch traits := a.Traits(); {
	case !a.Follows(rule):
		return nil
	case rule == DuplicatesRule && traits.Frontier == PathFrontier: // it holds no other boards to compare with
		return []string{string(TreeSearch), string(OnPath), string(KeepAll)}
	case rule == DuplicatesRule && !traits.Replaces: // its default keeps the first path already
		return slices.DeleteFunc(rule.Values(), func(value string) bool { return value == string(FirstSeen) })
	}
	return rule.Values()
}

// Takes reports whether the algorithm can follow a rule with that value.
func (a Algorithm) Takes(rule Rule, value string) bool {
	if rule != DuplicatesRule { // a batch asks for every board, so the long list of orders is not copied
		return a.Follows(rule) && slices.Contains(ruleValues[rule], value)
	}
	return slices.Contains(a.Values(rule), value)
}

// Default returns the value that a rule has for the algorithm unless it is set.
func (a Algorithm) Default(rule Rule) string {
	if values := a.Values(rule); len(values) > 0 {
		return values[0]
	}
	return ruleValues[rule][0]
}

// Value returns a rule's value, or its default for the algorithm. It panics if the rule is not one of AllRules.
func (o Options) Value(rule Rule) string { return cmp.Or(*o.field(rule), o.Algorithm.Default(rule)) }
