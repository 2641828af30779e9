package workspace

import (
	"cmp"

	"slidewise/solver"
	"slidewise/ui/internal/study"
)

// Chosen returns the algorithm, heuristic, weight and rules.
// Those that the algorithm has no use for are kept for the next that does.
func (w *Workspace) Chosen() solver.Options { return w.method }

// Choose changes any of those, and solves with them.
func (w *Workspace) Choose(change func(*solver.Options)) {
	w.changeMethod(change)
	w.Solve()
}

// Use solves by exactly one method. A heuristic is kept for later if the method has none.
func (w *Workspace) Use(method study.Method) {
	w.setMethod(method)
	w.Solve()
}

func (w *Workspace) setMethod(method study.Method) {
	w.changeMethod(func(o *solver.Options) { o.Algorithm = method.Algorithm })
	method.Heuristic = cmp.Or(method.Heuristic, w.method.Heuristic)
	w.changeMethod(func(o *solver.Options) { *o = method.Options() })
}

// Options returns the search that Solve runs. A* stands in for an algorithm that cannot take the puzzle's costs.
func (w *Workspace) Options() solver.Options {
	options := w.method
	options.Heuristic = w.Heuristic()
	if options.CheckPuzzle(w.puzzle) != nil {
		options.Algorithm, options.Weight = solver.AStar, 0
	}
	return options.For(options.Algorithm)
}

// Heuristic returns that of the next informed search: the chosen one, or Manhattan on a puzzle that it is not for.
func (w *Workspace) Heuristic() solver.Heuristic {
	if !(study.Method{Heuristic: w.method.Heuristic}).Fits(w.puzzle) {
		return solver.Manhattan
	}
	return w.method.Heuristic
}
