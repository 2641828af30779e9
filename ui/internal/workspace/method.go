package workspace

import "slidewise/solver"

// Chosen returns the algorithm, heuristic, weight and rules. Those that the algorithm has no use for are kept for the next that does.
func (w *Workspace) Chosen() solver.Options { return w.method }

// Choose changes any of those, and solves with them.
func (w *Workspace) Choose(change func(*solver.Options)) {
	change(&w.method)
	w.Solve()
}

// Options returns the search that Solve runs.
func (w *Workspace) Options() solver.Options {
	options := w.method
	options.Heuristic = w.Heuristic()
	return options.For(options.Algorithm)
}

// Heuristic returns that of the next informed search: the chosen one, or Manhattan on a goal that it is not for.
func (w *Workspace) Heuristic() solver.Heuristic {
	if w.method.Heuristic.CheckGoal(w.puzzle.Goal) != nil {
		return solver.Manhattan
	}
	return w.method.Heuristic
}
