package words

import (
	"cmp"
	"fmt"
	"time"

	"slidewise/solver"
)

// WhyStopped says why a search stopped, and how far it had come.
func WhyStopped(result solver.Result, options solver.Options) string {
	name, nodes := result.Algorithm.Name(), Count(result.Expanded, "node")
	switch result.Cause {
	case solver.MemoryLimit:
		return fmt.Sprintf("%s reached its memory limit of %s after expanding %s", name, Bytes(cmp.Or(options.MaxMemory, solver.DefaultMaxMemory)), nodes)
	case solver.TimeLimit:
		return fmt.Sprintf("%s reached its time limit of %v after expanding %s", name, options.Timeout, nodes)
	}
	return fmt.Sprintf("%s was stopped after expanding %s", name, nodes)
}

// SearchProgress says how far a search has come.
func SearchProgress(lowerBound int, expanded int64, elapsed time.Duration) string {
	text := fmt.Sprintf("%s nodes in %s, at %s a second.", CompactNumber(int(expanded)), Duration(elapsed), CompactNumber(int(float64(expanded)/elapsed.Seconds())))
	if lowerBound > 1 {
		text = fmt.Sprintf("Bound: at least %d moves. %s", lowerBound, text)
	}
	return text
}

// Method names an algorithm with its heuristic, if it has one.
func Method(algorithm solver.Algorithm, heuristic solver.Heuristic) string {
	if heuristic == "" {
		return algorithm.Name()
	}
	return algorithm.Name() + " with " + heuristic.Name()
}

// HowNearShortest says how far from shortest an answer is or may be, given the shortest length or a negative number.
func HowNearShortest(result solver.Result, shortest int) string {
	switch extra := len(result.Moves) - shortest; {
	case shortest < 0 && result.LowerBound > 0:
		return "not proven shortest; at least " + Number(result.LowerBound)
	case shortest < 0:
		return "not proven shortest"
	case extra == 0:
		return "shortest, though not guaranteed"
	default:
		return fmt.Sprintf("%s more than the shortest, %d", Number(extra), shortest)
	}
}
