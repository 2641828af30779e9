package words

import (
	"fmt"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// ending says how a search, or its record, ends.
func ending(f *trace.Frame) string {
	result, length := f.Result, Length(f.Puzzle.Cost, f.Result)
	switch {
	case f.Capped() && result.Status == solver.Solved:
		return fmt.Sprintf("The record holds the first %s of %s expansions. The search went on, and found %s.",
			Number(f.Expansions()), Number(result.Expanded), length)
	case f.Capped() && result.Cause == solver.DepthLimit:
		return fmt.Sprintf("The record holds the first %s of %s expansions. The search went on, "+
			"and found no goal within its limit.",
			Number(f.Expansions()), Number(result.Expanded))
	case f.Capped():
		return fmt.Sprintf("The record holds the first %s of %s expansions. The search went on, "+
			"and was stopped before the goal.",
			Number(f.Expansions()), Number(result.Expanded))
	case result.Cause == solver.Stuck:
		return stuckEnding(f)
	case result.Cause == solver.DepthLimit:
		return fmt.Sprintf("The limit cut off every path, so the goal is more than %s away. %s",
			Count(f.Options.Depth(), "move"), WhatToTry(result))
	case result.Status != solver.Solved:
		return "The search was stopped here, before it reached the goal."
	case f.Expansions() == 0:
		return "The start is the goal, so nothing is expanded."
	}
	return narratorOf(f.Traits).success(f)
}

// goalReached says how a search came to the goal, and why no path is better if that is so.
func goalReached(f *trace.Frame, verb, proof string) string {
	cost := f.Puzzle.Cost
	switch {
	case f.Result.Optimal:
		proof += ", so no path is " + Better(cost)
	case cost == model.TileCost && f.Traits.Priority == solver.PriorityDepth:
		proof = "This search ignores costs, so a cheaper path may exist"
	default:
		proof = "This search does not promise that no path is " + Better(cost)
	}
	return fmt.Sprintf("%s %s the goal, %s %s. %s.", searcher(f), verb,
		[...]string{model.UnitCost: "at", model.TileCost: "in"}[cost], Length(cost, f.Result), proof)
}

const (
	proofByDepth = "Every board nearer the start has been tested"
	proofByG     = "Nothing waiting has a lower g"
	proofByF     = "Nothing waiting has a lower f, and h never overestimates"
)
