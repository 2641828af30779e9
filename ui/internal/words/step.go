package words

import (
	"fmt"
	"strings"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// StepCaption names a step of a search.
func StepCaption(f *trace.Frame) string {
	_, met := f.Met()
	switch {
	case !f.Closing() && f.Step > f.Expansions() && !f.FutureHidden:
		return "The last node is taken"
	case !f.Closing() && f.FutureHidden:
		return "Expansion " + Number(f.Step)
	case !f.Closing():
		return fmt.Sprintf("Expansion %s of %s", Number(f.Step), Number(f.Expansions()))
	case met:
		return "The sides meet here"
	case f.Result.Cause == solver.Stuck:
		return "Stuck here"
	case f.Result.Cause == solver.DepthLimit && !f.Capped():
		return "Cut off"
	case f.Goal() != trace.None:
		return "The goal is reached"
	}
	return "End of the record"
}

// Step says why a step's node was taken, and what came of its children.
func Step(f *trace.Frame) string {
	switch {
	case f.Closing():
		return skips(f) + ending(f)
	case f.Step == 0:
		return opening(f)
	case f.StopsAtBound():
		return WhyTaken(f) + " " + endsOutcome(f)
	case f.Traits.Climbs:
		return climbStep(f)
	case f.Traits.BacksUp:
		return recursionStep(f)
	case f.PathOnly() && f.FutureHidden: // its descent ends on the next node
		return WhyTaken(f)
	case f.PathOnly():
		return WhyTaken(f) + " " + pathDrops(f) + descent(f)
	}
	return skips(f) + WhyTaken(f) + repeats(f) + " " + children(f)
}

func opening(f *trace.Frame) string {
	switch {
	case f.Puzzle.Start == f.Puzzle.Goal:
		return "The start is already the goal, as the first test will show."
	case f.StopsAtBound():
		return endsOpening(f)
	case f.TwoSided():
		return "The start and the goal both wait, each as the root of its own tree."
	case f.Traits.Limited:
		return fmt.Sprintf("The search will go at most %s deep. A board at that depth is tested, but not expanded.", Count(f.Options.Depth(), "move"))
	case f.Traits.Climbs:
		return fmt.Sprintf("The climb begins at the start, with h = %g. Every move must lower h.", f.Node(0).H)
	case f.Traits.Rounds && f.Traits.Priority == solver.PriorityF:
		return fmt.Sprintf("The first bound is the start’s own f: %s.", prioritySum(f.Record, 0))
	case f.Traits.Rounds:
		return "Round 1 has a depth limit of 0, so it only tests the start, which is not the goal."
	case f.Informed():
		return fmt.Sprintf("Only the start is waiting, with %s.", PriorityWorking(f.Record, 0))
	}
	return "Only the start is waiting."
}

// children says what came of the children of the current node. It lists the fates, since any of them can come together.
func children(f *trace.Frame) string {
	counts, copies, reopened := map[solver.EventKind]int{}, 0, 0
	for _, child := range f.Children(f.CurrentNode()) {
		counts[child.Kind]++
		if child.Node != trace.None && f.IsCopy(child.Node) {
			copies++
		}
		if f.Reopens(child) {
			reopened++
		}
	}
	var fates []string
	kept := counts[solver.Kept] + counts[solver.Replaced]
	if reopened > 0 {
		fates = append(fates, fmt.Sprintf("keeps %s (%d reopening an expanded board by a shorter path)", Count(kept, "child"), reopened))
	} else if replacing := counts[solver.Replaced]; replacing > 0 {
		fates = append(fates, fmt.Sprintf("keeps %s (%d replacing a longer path)", Count(kept, "child"), replacing))
	} else if copies > 0 {
		fates = append(fates, fmt.Sprintf("keeps %s (%d already waiting)", Count(kept, "child"), copies))
	} else if kept > 0 {
		fates = append(fates, "keeps "+Count(kept, "child"))
	}
	if dropped := counts[solver.Dropped]; dropped > 0 && f.Options.Duplicates == solver.OnPath {
		fates = append(fates, fmt.Sprintf("drops %s already on its path", Count(dropped, "board")))
	} else if dropped > 0 {
		fates = append(fates, "drops "+Count(dropped, "duplicate"))
	}
	if counts[solver.Met] > 0 {
		fates = append(fates, "makes one that the other side holds")
	}
	return fmt.Sprintf("It %s.", strings.Join(fates, " and "))
}

// descent says what a search that holds only its path produces between this expansion and the next.
func descent(f *trace.Frame) string {
	cutOff, next := f.Descent()
	var onward string
	switch {
	case next == trace.None && f.Traits.Limited:
		onward = "Nothing is left to try."
	case next == trace.None:
		onward = "That ends the round."
	case f.Node(next).Parent == f.CurrentNode():
		onward = fmt.Sprintf("It goes on by moving the blank %v.", f.Node(next).Move)
	default:
		onward = fmt.Sprintf("It backs up to depth %d, and tries %v.", f.Node(next).G-1, f.Node(next).Move)
	}
	if cutOff == 0 {
		return onward
	}
	return fmt.Sprintf("The %s cuts off %s. %s", BoundName(f.Traits), Count(cutOff, "board"), onward)
}
