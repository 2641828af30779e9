package workspace

import "slidewise/solver"

// Options returns the chosen algorithm and its settings. Those that it has no use for are kept for the next that does.
func (w *Workspace) Options() solver.Options { return w.options.For(w.options.Algorithm) }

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
	w.options.Algorithm, w.options.Weight, w.options.Rules = options.Algorithm, options.Weight, options.Rules
	if options.Heuristic != "" {
		w.options.Heuristic = options.Heuristic
	}
	w.Solve()
}
