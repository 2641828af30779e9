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

// MethodInBrief names a search where there is no room for a formula's text.
func MethodInBrief(options solver.Options) string {
	if _, ok := options.Heuristic.Formula(); ok {
		return Algorithm(options.Algorithm, options.Weight) + " with my own formula"
	}
	return Method(options.Algorithm, options.Heuristic, options.Weight)
}
