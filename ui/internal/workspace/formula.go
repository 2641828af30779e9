package workspace

import (
	"cmp"

	"slidewise/solver"
)

// FirstFormula is the user's own heuristic until they type another.
const FirstFormula = "sum(tiles, .dx + .dy)"

// ownFormula is kept even while another heuristic is chosen.
type ownFormula struct {
	typed     string
	err       error            // what is mistyped in that
	heuristic solver.Heuristic // the last text that was not mistyped
	aside     *ownFormula      // the user's, while one that they did not type stands in for it
}

func newOwnFormula(typed string, chosen solver.Heuristic) ownFormula {
	own := ownFormula{heuristic: solver.Formula(FirstFormula)}
	if _, ok := chosen.Formula(); ok {
		own.heuristic = chosen
	}
	own.set(cmp.Or(typed, FirstFormula))
	return own
}

func (f *ownFormula) set(typed string) {
	f.typed, f.err = typed, solver.Options{Algorithm: solver.AStar, Heuristic: solver.Formula(typed)}.Check()
	if f.err == nil {
		f.heuristic = solver.Formula(typed)
	}
}

// follow takes up a formula that was chosen some other way, such as by Undo, a lesson or a row of Compare.
// The user's own comes back once no formula is chosen.
func (f *ownFormula) follow(chosen solver.Heuristic) {
	switch text, ok := chosen.Formula(); {
	case ok && chosen != f.heuristic:
		before := *f
		f.aside = cmp.Or(f.aside, &before)
		f.set(text)
	case !ok && f.aside != nil:
		*f = *f.aside
	}
}

// TypedFormula returns the formula that the user typed last, even while another stands in for it.
func (w *Workspace) TypedFormula() string { return cmp.Or(w.own.aside, &w.own).typed }

// Formula returns the user's formula as it was typed.
func (w *Workspace) Formula() string { return w.own.typed }

// FormulaError returns what is mistyped in it, if anything.
func (w *Workspace) FormulaError() error { return w.own.err }

// OwnHeuristic returns the user's last formula that was not mistyped.
func (w *Workspace) OwnHeuristic() solver.Heuristic { return w.own.heuristic }

// SetFormula changes the user's formula, and searches anew if the search uses it.
func (w *Workspace) SetFormula(typed string) {
	w.Change(func() {
		w.own.set(typed)
		w.own.aside = nil
		if _, chosen := w.method.Heuristic.Formula(); !chosen || w.method.Heuristic == w.own.heuristic {
			return
		}
		w.method.Heuristic = w.own.heuristic
		if w.method.Algorithm.Informed() {
			w.Solve()
		}
	})
}
