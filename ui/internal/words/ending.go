package words

import (
	"fmt"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// ending says how a search, or its record, ends.
func ending(f *trace.Frame) string {
	result, length := f.Result, Count(len(f.Result.Moves), "move")
	switch {
	case f.Capped() && result.Status == solver.Solved:
		return fmt.Sprintf("The record holds the first %s of %s expansions. The search went on, and found %s.",
			Number(f.Expansions()), Number(result.Expanded), length)
	case f.Capped() && result.Cause == solver.DepthLimit:
		return fmt.Sprintf("The record holds the first %s of %s expansions. The search went on, and found no goal within its limit.",
			Number(f.Expansions()), Number(result.Expanded))
	case f.Capped():
		return fmt.Sprintf("The record holds the first %s of %s expansions. The search went on, and was stopped before the goal.",
			Number(f.Expansions()), Number(result.Expanded))
	case result.Cause == solver.Stuck:
		return stuckEnding(f)
	case result.Cause == solver.DepthLimit:
		return fmt.Sprintf("The limit cut off every path, so the goal is more than %s away. %s", Count(f.Options.Depth(), "move"), WhatToTry(result))
	case result.Status != solver.Solved:
		return "The search was stopped here, before it reached the goal."
	case f.Expansions() == 0:
		return "The start is the goal, so nothing is expanded."
	case f.StopsAtBound():
		return endsEnding(f)
	case f.Traits.Ending == solver.EndsAtMeeting:
		return fmt.Sprintf("The halves join: %s from the start and %d from the goal make %s, the fewest possible.",
			Count(result.Meeting, "move"), len(result.Moves)-result.Meeting, length)
	case f.Traits.Climbs || f.Traits.BacksUp:
		return fmt.Sprintf("%s moves to the goal, at %s. %s", searcher(f), length, whetherShortest(f))
	case f.PathOnly() || f.Options.GoalTest == solver.OnGenerate:
		return fmt.Sprintf("%s produces the goal, at %s. %s", searcher(f), length, whetherShortest(f))
	}
	return fmt.Sprintf("%s takes the goal, at %s. %s", searcher(f), length, whetherShortest(f))
}

// whetherShortest says why no path is shorter than the one that reached the goal, or that one may be.
func whetherShortest(f *trace.Frame) string {
	switch {
	case !f.Result.Optimal:
		return "This search does not promise that no path is shorter."
	case f.Traits.Priority == solver.PriorityG:
		return "Every board nearer the start has been tested, so no path is shorter."
	case f.Traits.Rounds:
		return "No lower bound reached it, and h never overestimates, so no path is shorter."
	}
	return "Nothing waiting has a lower f, and h never overestimates, so no path is shorter."
}

// WhyStopIsSafe proves that the path through the meeting is a shortest one. The sides must have met.
func WhyStopIsSafe(f *trace.Frame) string {
	if f.StopsAtBound() {
		return whyEndsMayStop(f)
	}
	meeting, _ := f.Meeting()
	if meeting.Twins {
		return "Stopping is safe: a shorter path would have two neighbouring boards already taken, one by each side, and the search would have stopped on the second of them."
	}
	var finished [2]int32 // the deepest layer that each side had finished making
	finished[meeting.Side], finished[1-meeting.Side] = f.Node(meeting.Near).G, f.Node(meeting.Far).G
	fromStart, fromGoal := finished[solver.FromStart], finished[solver.FromGoal]
	return fmt.Sprintf("Stopping is safe: the finished layers show that no board is both within %s of the start and within %d of the goal, so no path has %s or fewer. This one has %d.",
		Count(fromStart, "move"), fromGoal, Count(fromStart+fromGoal, "move"), fromStart+fromGoal+1)
}
