package study

import (
	"cmp"
	"math"
	"strconv"
	"strings"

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

// MostMethods is how many a chart can tell apart.
const MostMethods = 8

// DefaultMethods are those compared at first.
func DefaultMethods() []Method {
	return []Method{
		{Algorithm: solver.BidirectionalBFS},
		{Algorithm: solver.AStar, Heuristic: solver.Misplaced},
		{Algorithm: solver.AStar, Heuristic: solver.Manhattan},
		{Algorithm: solver.AStar, Heuristic: solver.LinearConflict},
		{Algorithm: solver.BFS},
	}
}

// Options returns the method's search, with no limits set.
func (m Method) Options() solver.Options { return m.Within(solver.Options{}) }

// Within returns the method's search under some limits.
func (m Method) Within(limits solver.Options) solver.Options {
	limits.Algorithm, limits.Heuristic, limits.Weight, limits.DepthLimit, limits.Rules = m.Algorithm, m.Heuristic, m.Weight, m.DepthLimit, m.Rules
	return limits
}

// changes lists the rules that are not at their defaults, as "ties=oldest order=lrud".
func (m Method) changes() string {
	var changed []string
	for _, rule := range solver.AllRules() {
		if value := m.Options().Value(rule); value != m.Algorithm.Default(rule) {
			changed = append(changed, string(rule)+"="+value)
		}
	}
	if m.Algorithm.Traits().Limited {
		changed = append(changed, "depth-limit="+strconv.Itoa(m.Options().Depth()))
	}
	return strings.Join(changed, " ")
}

// Branching returns the effective branching factor b*: a uniform tree of that depth
// would need it to hold as many nodes, so generated = b* + b*² + … + b*^depth. It is 0 at depth 0.
func Branching(generated int64, depth int) float64 {
	if depth == 0 || generated == 0 {
		return 0
	}
	low, high := 0.0, float64(generated)
	for range 80 {
		b := (low + high) / 2
		nodes := float64(depth)
		if b != 1 {
			nodes = b * (math.Pow(b, float64(depth)) - 1) / (b - 1)
		}
		if nodes < float64(generated) {
			low = b
		} else {
			high = b
		}
	}
	return (low + high) / 2
}
