package words

import (
	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// A narrator has the pseudocode, sentences and labels of one family of search.
// Each embeds frontierNarrator, and replaces only what its family says differently.
type narrator interface {
	pseudocode(r *trace.Record) []CodeLine
	// byHand tells a student which node to take, and when to stop.
	byHand(r *trace.Record) (take, stop string)
	labels(traits solver.Traits) labels
	legend(f *trace.Frame) string
	pathTitle(f *trace.Frame) string

	// These tell step 0, an expansion, one line of an expansion, and the closing step of a search that succeeded.
	opening(f *trace.Frame) string
	step(f *trace.Frame) string
	substep(f *trace.Frame) string
	success(f *trace.Frame) string

	whyTaken(f *trace.Frame) string
	// whyNotTaken explains a node that is waiting or cut off.
	whyNotTaken(f *trace.Frame, id trace.ID) string
}

// labels are the words of a family that need no record. See Stage and Unexpanded.
type labels struct{ stage, unexpanded string }

func narratorOf(traits solver.Traits) narrator {
	switch traits.Family {
	case solver.FirstMeetingFamily:
		return firstMeetingNarrator{}
	case solver.BestMeetingFamily:
		return bestMeetingNarrator{}
	case solver.DeepeningFamily:
		return deepeningNarrator{}
	case solver.DepthLimitFamily:
		return depthLimitNarrator{}
	case solver.ClimbingFamily:
		return climbingNarrator{}
	case solver.RecursiveFamily:
		return recursiveNarrator{}
	}
	return frontierNarrator{}
}

// Pseudocode writes out a search's algorithm under its rules, in lines short enough for a narrow column.
func Pseudocode(r *trace.Record) []CodeLine { return narratorOf(r.Traits).pseudocode(r) }

// Stage names what trace.Record.Jump goes by. It is empty for a search that has no stages.
func Stage(traits solver.Traits) string { return narratorOf(traits).labels(traits).stage }

// Unexpanded names the nodes that a search has made but not expanded.
func Unexpanded(traits solver.Traits) string { return narratorOf(traits).labels(traits).unexpanded }

// PathTitle heads the path of a search that holds nothing else.
func PathTitle(f *trace.Frame) string { return narratorOf(f.Traits).pathTitle(f) }

// WhyTaken says why an expansion took its node and no other.
func WhyTaken(f *trace.Frame) string { return narratorOf(f.Traits).whyTaken(f) }

// Step says why a step's node was taken, and what came of its children. Of a step under way it tells the last line.
func Step(f *trace.Frame) string {
	switch {
	case f.Closing():
		return skips(f) + ending(f)
	case f.Step == 0 || f.SubstepsLeft() > 0:
		return Substep(f)
	}
	return narratorOf(f.Traits).step(f)
}

// Substep says what the line that a frame has just run did. It tells nothing of the lines to come.
func Substep(f *trace.Frame) string {
	switch {
	case f.Closing():
		return ending(f)
	case f.Step == 0:
		return opening(f)
	}
	return narratorOf(f.Traits).substep(f)
}

func opening(f *trace.Frame) string {
	if f.Puzzle.Start == f.Puzzle.Goal {
		return "The start is already the goal, as the first test will show."
	}
	return narratorOf(f.Traits).opening(f)
}
