package workspace

import (
	"maps"

	"slidewise/solver"
)

// Each algorithm keeps its own rule for duplicates, because one that suits A* makes DFS run away.

// Duplicates returns the rule of each algorithm that does not follow its default.
func (w *Workspace) Duplicates() map[solver.Algorithm]solver.Duplicates {
	rules := map[solver.Algorithm]solver.Duplicates{}
	maps.Copy(rules, w.duplicates)
	rules[w.method.Algorithm] = w.method.Duplicates
	maps.DeleteFunc(rules, func(algorithm solver.Algorithm, rule solver.Duplicates) bool {
		return !algorithm.Takes(solver.DuplicatesRule, string(rule)) ||
			string(rule) == algorithm.Default(solver.DuplicatesRule)
	})
	return rules
}

// changeMethod makes a change. If that picks another algorithm and leaves the rule for duplicates alone,
// the algorithm gets its own back.
func (w *Workspace) changeMethod(change func(*solver.Options)) {
	before := w.method
	w.duplicates = w.Duplicates()
	change(&w.method)
	if w.method.Algorithm != before.Algorithm && w.method.Duplicates == before.Duplicates {
		w.method.Duplicates = w.duplicates[w.method.Algorithm]
	}
}
