package workspace

import (
	"cmp"
	"slices"

	"slidewise/solver"
	"slidewise/ui/internal/course/study"
)

// Options returns the chosen algorithm and its settings. Those that it has no use for are kept for the next that does.
func (w *Workspace) Options() solver.Options {
	options := w.options
	options.Heuristic = w.Heuristic()
	return options.For(options.Algorithm)
}

// Heuristic returns that of the next informed search: the chosen one, or Manhattan on a size that it is not for.
func (w *Workspace) Heuristic() solver.Heuristic {
	if w.options.Heuristic.Check(w.puzzle.Goal.Size()) != nil {
		return solver.Manhattan
	}
	return w.options.Heuristic
}

// Chosen returns every setting, whether or not the algorithm has a use for it.
func (w *Workspace) Chosen() solver.Options { return w.options }

// Restore takes back what Chosen gave, before any search.
func (w *Workspace) Restore(options solver.Options) { w.options = options }

// SetAlgorithm chooses an algorithm, and solves with it.
func (w *Workspace) SetAlgorithm(algorithm solver.Algorithm) {
	w.options.Algorithm = algorithm
	w.Solve()
}

// SetHeuristic chooses a heuristic, and solves with it.
func (w *Workspace) SetHeuristic(heuristic solver.Heuristic) {
	w.options.Heuristic = heuristic
	w.Solve()
}

// SetRule changes a counting rule, and solves under it.
func (w *Workspace) SetRule(rule solver.Rule, value string) {
	w.options.SetRule(rule, value)
	w.Solve()
}

// SetWeight changes A*'s weight, and solves with it. After an error nothing has changed.
func (w *Workspace) SetWeight(weight float64) error {
	err := solver.Options{Algorithm: solver.AStar, Weight: weight}.Check()
	if err == nil {
		w.options.Weight = weight
		w.Solve()
	}
	return err
}

// ResetRules brings back the default rules and weight, and solves.
func (w *Workspace) ResetRules() {
	w.options.Rules, w.options.Weight = solver.Rules{}, 0
	w.Solve()
}

// Adopt takes over the algorithm, heuristic, weight and rules of a search, and solves.
func (w *Workspace) Adopt(options solver.Options) {
	options.Heuristic = cmp.Or(options.Heuristic, w.options.Heuristic)
	w.options = options
	w.Solve()
}

// Heuristics lists those to offer for this size.
func (w *Workspace) Heuristics() []solver.Heuristic {
	return slices.DeleteFunc(solver.Heuristics(), func(h solver.Heuristic) bool { return h.Check(w.puzzle.Goal.Size()) != nil })
}

// Open solves by a compared method, and shows its solution.
func (w *Workspace) Open(method study.Method) {
	w.options.Algorithm, w.options.Heuristic = method.Algorithm, cmp.Or(method.Heuristic, w.options.Heuristic)
	w.SetTab(SolutionTab)
	w.Solve()
}
