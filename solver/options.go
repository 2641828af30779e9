package solver

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"slidewise/model"
)

// DefaultMaxMemory is the number of bytes that a search may hold unless told otherwise.
const DefaultMaxMemory = 1 << 30

const (
	maxWeight   = 1000
	weightSteps = 1000 // in a whole
)

// Options choose and limit a search. The zero value asks for the fastest way to an answer.
type Options struct {
	Algorithm Algorithm // Auto if empty
	Heuristic Heuristic // Manhattan if empty; only for an algorithm that is Informed
	// Weight multiplies h, for an algorithm that is Weighted. It is 1 if 0, and has at most three decimals.
	Weight float64
	// DepthLimit is for an algorithm that TakesDepthLimit. It is DefaultDepthLimit if 0; see ZeroDepth.
	DepthLimit int
	Rules      // each only for an algorithm that Follows it

	MaxMemory   int64         // bytes; DefaultMaxMemory if 0
	Timeout     time.Duration // no limit if 0
	MaxExpanded int64         // no limit if 0; a search may run a few hundred nodes past it

	// CountDepths asks for Result.ExpandedAt.
	CountDepths bool
	// Observer, if set, hears of every step, on the goroutine that searches.
	Observer func(Event)
	// FrontierOrder, if set, hears of each node as a PriorityFrontier or a StackFrontier gives it up, even one
	// that is then skipped.
	// When the search ends it hears of those still waiting, in the order in which they would have come.
	FrontierOrder func(node int32)
	// Progress, if set, is kept up to date for other goroutines to read.
	Progress *Progress

	batchMemory int64 // the limit of which MaxMemory is one worker's share, or 0
	batchGoals  int   // how many goals its batch has, or 0
	automatic   bool  // Auto chose the algorithm, so a long search may change its method
}

// Check returns an error that names what is wrong with the options, if anything.
func (o Options) Check() error {
	algorithm, steps := cmp.Or(o.Algorithm, Auto), o.Weight*weightSteps
	wholeSteps := math.Abs(steps-math.Round(steps)) <= 1e-6 // false for NaN
	switch {
	case !algorithm.entry().offered():
		return fmt.Errorf("unknown algorithm %q: choose %s", string(algorithm), oneOf(Algorithms()))
	case o.Heuristic != "" && o.Heuristic.entry().id == "":
		return fmt.Errorf("unknown heuristic %q: choose %s", string(o.Heuristic), oneOf(Heuristics()))
	case o.Heuristic != "" && !algorithm.Informed():
		return notFor(algorithm, "takes no heuristic", Algorithm.Informed)
	case o.Weight != 0 && !algorithm.Weighted():
		return notFor(algorithm, "takes no weight", Algorithm.Weighted)
	case o.Weight != 0 && (!wholeSteps || steps < 1 || o.Weight > maxWeight):
		return fmt.Errorf("the weight %g is not a number from 0.001 to %d with at most three decimals",
			o.Weight, maxWeight)
	case o.MaxMemory < 0 || o.Timeout < 0 || o.MaxExpanded < 0:
		return errors.New("a limit is negative")
	}
	return cmp.Or(o.Heuristic.checkFormula(), checkDepthLimit(o.DepthLimit, algorithm),
		o.check(algorithm), o.checkConsistent())
}

// CheckPuzzle returns an error if the method is not for a puzzle's goal or for its costs.
func (o Options) CheckPuzzle(puzzle model.Puzzle) error {
	if puzzle.Cost != model.UnitCost && o.Algorithm.entry().unitCostOnly {
		return fmt.Errorf("%s needs every move to cost 1: with tile costs, choose astar or ucs", o.Algorithm)
	}
	return cmp.Or(o.Heuristic.CheckGoal(puzzle.Goal), o.Heuristic.CheckCost(puzzle.Cost))
}

// For returns the options for another algorithm, without the heuristic, weight, depth
// limit and rules that it has no use for.
func (o Options) For(algorithm Algorithm) Options {
	o.Algorithm = algorithm
	if !algorithm.Informed() {
		o.Heuristic = ""
	}
	if !algorithm.Weighted() {
		o.Weight = 0
	}
	if !algorithm.TakesDepthLimit() {
		o.DepthLimit = 0
	}
	for _, rule := range everyRule {
		if !algorithm.Follows(rule) {
			o.SetRule(rule, "")
		}
	}
	if !algorithm.Takes(DuplicatesRule, string(o.Duplicates)) {
		o.Duplicates = ""
	}
	return o
}

// withDefaults fills in what was left open.
func (o Options) withDefaults() Options {
	o.Algorithm = cmp.Or(o.Algorithm, Auto)
	if o.Algorithm.Informed() {
		o.Heuristic = cmp.Or(o.Heuristic, Manhattan)
	}
	o.Order, o.Ties = cmp.Or(o.Order, "udlr"), cmp.Or(o.Ties, LowH)
	o.Weight, o.MaxMemory = cmp.Or(o.Weight, 1), cmp.Or(o.MaxMemory, DefaultMaxMemory)
	if o.Duplicates == KeepAll && o.Timeout == 0 && o.Algorithm.Traits().Frontier == PathFrontier {
		o.MaxExpanded = cmp.Or(o.MaxExpanded, runawayExpansions)
	}
	return o
}

// findsCheapest reports whether the method guarantees a cheapest path, if its heuristic keeps a promise.
func (o Options) findsCheapest(cost model.Cost, h promise) bool {
	switch entry := o.Algorithm.entry(); {
	case !entry.shortest:
		return false
	case cost != model.UnitCost && (entry.traits.Priority == PriorityDepth || o.Duplicates == FirstSeen):
		return false
	case o.Heuristic == "" || o.Heuristic == Zero:
		return true
	case o.Weight > 1 || o.Duplicates == FirstSeen:
		return false
	case o.Duplicates == Closed || o.Duplicates == ClosedAgain: // a board must first be expanded by its cheapest path
		return h == consistent
	}
	return h >= admissible
}

func notFor(algorithm Algorithm, lacks string, has func(Algorithm) bool) error {
	others := slices.DeleteFunc(Algorithms(), func(a Algorithm) bool { return !has(a) })
	return fmt.Errorf("%s %s: choose the algorithm %s", algorithm, lacks, oneOf(others))
}

// oneOf lists choices as "a, b or c".
func oneOf[T ~string](choices []T) string {
	text := string(choices[0])
	for i, choice := range choices[1:] {
		if i == len(choices)-2 {
			return text + " or " + string(choice)
		}
		text += ", " + string(choice)
	}
	return text
}
