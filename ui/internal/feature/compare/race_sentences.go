package compare

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"slidewise/solver"
	"slidewise/ui/internal/atlas"
	"slidewise/ui/internal/words"
)

// raceLegend says how to read the lanes.
func raceLegend(race *Race) string {
	var spreads []*atlas.Spread
	for _, lane := range race.Lanes {
		if lane.Spread != nil {
			spreads = append(spreads, lane.Spread)
		}
	}
	return words.MapLegend(spreads...)
}

// laneState says in a few words how a search stands after so many expansions.
func laneState(lane Lane, step int) string {
	switch {
	case lane.Spread == nil:
		return "cannot run"
	case step == 0 && lane.Finish() > 0:
		return "ready"
	case step < lane.Finish():
		return "still searching"
	case lane.SolvedBy(step):
		return "✓ " + words.Count(len(lane.Spread.Result.Moves), "move")
	}
	switch lane.Spread.Result.Cause {
	case solver.Stuck:
		return "stuck"
	case solver.DepthLimit:
		return "cut off by its depth limit"
	case solver.MemoryLimit:
		return "out of memory"
	}
	return "stopped"
}

// RaceStep says who has finished after so many expansions.
func RaceStep(race *Race, step int) string {
	lanes := slices.SortedStableFunc(slices.Values(race.Lanes), func(a, b Lane) int { return a.Finish() - b.Finish() })
	var finished []string
	for _, lane := range lanes {
		if lane.SolvedBy(step) {
			finished = append(finished, MethodLabel(lane.Method))
		}
	}
	first := slices.IndexFunc(lanes, func(l Lane) bool { return l.SolvedBy(step) })
	switch over := step >= race.Length(); {
	case race.Puzzle.Start == race.Puzzle.Goal:
		return "The start is the goal, so there is nothing to race for."
	case over && finished == nil:
		return fmt.Sprintf("The race ends after %s, and no search has an answer.", words.Count(step, "expansion"))
	case step == 0:
		return "The searches run on one clock: at each tick, each expands one node. Which will finish first?"
	case finished == nil:
		return "No search has an answer yet."
	case over:
		winners := 0
		for _, lane := range lanes {
			if lane.SolvedBy(lanes[first].Finish()) {
				winners++
			}
		}
		return fmt.Sprintf("%s finished first, after %s.", english.WordSeries(finished[:winners], "and"),
			words.Count(lanes[first].Finish(), "expansion"))
	case len(finished) == 1:
		return finished[0] + " has finished."
	}
	return english.WordSeries(finished, "and") + " have finished."
}

// raceFindings says what the race has shown by a step, in its own numbers: what searching from both ends saves,
// and what a better heuristic does.
func raceFindings(race *Race, step int) (findings []string) {
	if both, one, found := race.Halves(); found && both.SolvedBy(step) && both.Finish() > 0 {
		findings = append(findings, halvesFinding(both, one, step))
	}
	if quick, slow, found := race.Rivals(); found && quick.SolvedBy(step) && quick.Finish() > 0 {
		findings = append(findings, heuristicFinding(quick, slow, step))
	}
	return findings
}

// needs is the expansions that a search takes to an answer, as far as a step shows.
func needs(lane Lane, step int) string {
	if lane.SolvedBy(step) {
		return words.Number(lane.Finish())
	}
	return "more than " + words.Number(min(step, lane.Finish()))
}

func halvesFinding(both, one Lane, step int) string {
	length, near := len(both.Spread.Result.Moves), both.Spread.Result.Meeting
	numbers := fmt.Sprintf("%d + %d moves deep takes %s, and %d deep takes %s.", near, length-near,
		words.Count(both.Finish(), "expansion"), length, needs(one, step))
	if one.Finish() <= both.Finish() {
		return "Here a second end saves nothing: " + numbers
	}
	return "Layers grow, so halves are cheap: " + numbers
}

func heuristicFinding(quick, slow Lane, step int) string {
	name := func(lane Lane) string {
		text := lane.Method.Heuristic.Name()
		if lane.Method.Heuristic == solver.Misplaced { // the one that reads as ordinary words
			return strings.ToLower(text)
		}
		return text
	}
	numbers := fmt.Sprintf("%s (h = %g here) takes %s, and %s (h = %g) takes %s.",
		name(quick), quick.StartH, words.Count(quick.Finish(), "expansion"), name(slow), slow.StartH, needs(slow, step))
	switch {
	case quick.Finish() == slow.Finish():
		return "Here the heuristic makes no difference: " + numbers
	case quick.StartH > slow.StartH && quick.Spread.Result.Optimal:
		return "A closer guess cuts detours: " + numbers
	}
	return "The heuristic decides how much is searched: " + numbers
}
