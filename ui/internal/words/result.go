package words

import (
	"cmp"
	"fmt"
	"time"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// WhyStopped says why a search stopped, and how far it had come.
func WhyStopped(result solver.Result, options solver.Options) string {
	if rule := whyRanAway(result, options); rule != "" {
		return limitReached(result, options) + ": " + rule
	}
	return limitReached(result, options)
}

func limitReached(result solver.Result, options solver.Options) string {
	name, boards := Algorithm(result.Algorithm, options.Weight), Count(result.Expanded, "board")
	switch result.Cause {
	case solver.Stuck:
		if len(result.Moves) == 0 {
			return name + " is stuck on the start, since no child has a lower h"
		}
		return fmt.Sprintf("%s is stuck after %s, on a board where no child has a lower h",
			name, Count(len(result.Moves), "move"))
	case solver.DepthLimit:
		return fmt.Sprintf("The search was cut off by its depth limit of %d after expanding %s", options.Depth(), boards)
	case solver.MemoryLimit:
		return fmt.Sprintf("%s reached its memory limit of %s after expanding %s",
			name, Bytes(cmp.Or(options.MaxMemory, solver.DefaultMaxMemory)), boards)
	case solver.TimeLimit:
		return fmt.Sprintf("%s reached its time limit of %v after expanding %s", name, options.Timeout, boards)
	}
	return fmt.Sprintf("%s was stopped after expanding %s", name, boards)
}

// SearchProgress says how far a search has come.
func SearchProgress(cost model.Cost, lowerBound int, expanded int64, elapsed time.Duration) string {
	text := fmt.Sprintf("%s boards in %s, at %s a second.",
		CompactNumber(int(expanded)), Duration(elapsed), CompactNumber(int(float64(expanded)/elapsed.Seconds())))
	if lowerBound > 1 {
		text = fmt.Sprintf("Bound: at least %s. %s", Amount(cost, lowerBound), text)
	}
	return text
}

// BestSoFar says how the look for a shorter answer stands.
func BestSoFar(best solver.Result) string {
	if best.LowerBound == 0 {
		return fmt.Sprintf("Best so far: %s.", Count(len(best.Moves), "move"))
	}
	return fmt.Sprintf("Best so far: %s. No solution is under %s.",
		Count(len(best.Moves), "move"), Number(best.LowerBound))
}

// Shortened says what came of that look.
func Shortened(before, after int) string {
	if after == before {
		return "No shorter solution was found."
	}
	return fmt.Sprintf("Shortened from %s to %s.", Number(before), Count(after, "move"))
}

// Algorithm names an algorithm as it runs under a weight, for which it may have no use.
func Algorithm(algorithm solver.Algorithm, weight float64) string {
	if isWeighted(algorithm, weight) {
		return "Weighted " + algorithm.Name()
	}
	return algorithm.Name()
}

func isWeighted(algorithm solver.Algorithm, weight float64) bool {
	return algorithm.Weighted() && cmp.Or(weight, 1) != 1
}

// Method names an algorithm with its weight and its heuristic, if it has them.
func Method(algorithm solver.Algorithm, heuristic solver.Heuristic, weight float64) string {
	name := Algorithm(algorithm, weight)
	if isWeighted(algorithm, weight) {
		name += fmt.Sprintf(" (w = %g)", weight)
	}
	if heuristic == "" {
		return name
	}
	return name + " with " + heuristic.Name()
}

// searcher names the algorithm of a recorded search.
func searcher(f *trace.Frame) string { return Algorithm(f.Result.Algorithm, f.Options.Weight) }

// HowNearBest says how far from the best an answer is or may be, given the least cost or a negative number.
func HowNearBest(cost model.Cost, result solver.Result, least int) string {
	switch extra, best := result.Cost-least, Best(cost); {
	case least < 0 && result.LowerBound > 0:
		return fmt.Sprintf("not proven %s; at least %s", best, Number(result.LowerBound))
	case least < 0:
		return "not proven " + best
	case extra == 0:
		return best + ", though not guaranteed"
	default:
		return fmt.Sprintf("%s more than the %s, %d", Number(extra), best, least)
	}
}
