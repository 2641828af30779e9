package study

import (
	"cmp"
	"strconv"
	"strings"

	"slidewise/model"
	"slidewise/solver"
)

// Method is a search without its limits: an algorithm, with the heuristic, weight and rules that it has a use for.
// Equal methods are the same search, if MethodOf made them.
type Method struct {
	Algorithm  solver.Algorithm
	Heuristic  solver.Heuristic
	Weight     float64
	DepthLimit int
	Rules      solver.Rules
}

// MethodOf returns the method of a search, with whatever is at its default left empty.
func MethodOf(options solver.Options) Method {
	used := options.For(options.Algorithm)
	m := Method{Algorithm: used.Algorithm, Heuristic: used.Heuristic, DepthLimit: used.DepthLimit}
	if m.Algorithm.Informed() {
		m.Heuristic = cmp.Or(m.Heuristic, solver.Manhattan)
	}
	if used.Weight != 1 {
		m.Weight = used.Weight
	}
	for _, rule := range solver.AllRules() {
		if value := options.Value(rule); m.Algorithm.Takes(rule, value) && value != m.Algorithm.Default(rule) {
			m.Rules.SetRule(rule, value)
		}
	}
	return m
}

// Fits reports whether the method is for a puzzle's goal and costs.
func (m Method) Fits(puzzle model.Puzzle) bool { return m.Options().CheckPuzzle(puzzle) == nil }

// Options returns the method's search, with no limits set.
func (m Method) Options() solver.Options { return m.Within(solver.Options{}) }

// Within returns the method's search under some limits.
func (m Method) Within(limits solver.Options) solver.Options {
	limits.Algorithm, limits.Heuristic, limits.Weight, limits.DepthLimit, limits.Rules = m.Algorithm, m.Heuristic,
		m.Weight, m.DepthLimit, m.Rules
	return limits
}

// Changes lists the rules that are not at their defaults, as "ties=oldest order=lrud".
func (m Method) Changes() string {
	var changed []string
	for _, rule := range solver.AllRules() {
		if value := m.Options().Value(rule); value != m.Algorithm.Default(rule) {
			changed = append(changed, string(rule)+"="+value)
		}
	}
	if m.Algorithm.TakesDepthLimit() {
		changed = append(changed, "depth-limit="+strconv.Itoa(m.Options().Depth()))
	}
	return strings.Join(changed, " ")
}
