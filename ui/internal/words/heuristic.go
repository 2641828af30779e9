package words

import "slidewise/solver"

// The name of the user's formula among the heuristics, and the heading of those that are not admissible.
const (
	MyOwn           = "My own"
	CanOverestimate = "Can overestimate"
)

// Heuristic names a heuristic where there is no room for a formula's text.
func Heuristic(h solver.Heuristic) string {
	if _, ok := h.Formula(); ok {
		return MyOwn
	}
	return h.Name()
}

// FormulaNames is the short guide to a formula's language.
const FormulaNames = "Use tiles, blank, and heuristics such as manhattan or linear_conflict. A tile has .number, .row, .col, .home_row, .home_col, .dx and .dy."

// Reopening explains the board that comes with the inconsistent formula.
const Reopening = "At expansion 59, A* finds a shorter path to the board of expansion 26, and reopens it. If it never reopened, it would take 14 moves and not 12."
