package words

import (
	"fmt"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// Substep says what the line that a frame has just run did. It tells nothing of the lines to come.
func Substep(f *trace.Frame) string {
	switch substep := f.Substep(); {
	case f.Closing():
		return ending(f)
	case f.Step == 0:
		return opening(f)
	case substep.Child != nil:
		return childMade(f, *substep.Child) + " " + childFate(f, *substep.Child)
	case substep.Line == trace.TakeLine:
		return taking(f)
	case f.StopsAtBound():
		return EndsVerdict(f, f.Frontiers())
	case substep.Line != trace.TestLine:
		return climbStep(f)
	case f.TwoSided():
		return "The other side does not hold this board, so it will be expanded."
	}
	return "This board is not the goal, so it will be expanded."
}

func taking(f *trace.Frame) string {
	switch {
	case f.Traits.Climbs:
		return fmt.Sprintf("The climb stands on this board, with h = %g.", f.Node(f.CurrentNode()).H)
	case f.Traits.Rounds && f.Traits.Priority == solver.PriorityG && f.Node(f.CurrentNode()).Parent != trace.None:
		return fmt.Sprintf("The search visits this board, at depth %d.", f.Node(f.CurrentNode()).G)
	}
	return skips(f) + WhyTaken(f) + repeats(f)
}

func childMade(f *trace.Frame, child solver.Event) string {
	values := fmt.Sprintf("g = %d", child.G)
	if f.Informed() {
		values = fmt.Sprintf("%s = %g", PriorityName(f.Traits), child.Priority)
	}
	if child.Parent != f.CurrentNode() {
		return fmt.Sprintf("Back at depth %d, the blank goes %v, to a child with %s.", child.G-1, child.Move, values)
	}
	return fmt.Sprintf("The blank goes %v, to a child with %s.", child.Move, values)
}

func childFate(f *trace.Frame, child solver.Event) string {
	switch {
	case f.Traits.Climbs || f.Traits.BacksUp:
		return "It waits to be compared with the others."
	case child.Kind == solver.Met:
		return "The other side holds that board, so the sides meet."
	case child.Kind == solver.Dropped:
		return whyChildIsDropped(f, child)
	case child.Kind == solver.CutOff && f.Informed():
		_, bound := f.Round(child.Node)
		return fmt.Sprintf("That is over the bound of %g, so it is cut off.", bound)
	case child.Kind == solver.CutOff:
		return "It is at the limit and is not the goal, so it is cut off."
	case f.Traits.Rounds:
		return "The search goes down to it."
	case f.Twin(child.Node) != trace.None:
		return fmt.Sprintf("It joins the frontier, and meets the other side on a path of %s.", Count(child.G+f.Node(f.Twin(child.Node)).G, "move"))
	case child.Kind == solver.Replaced:
		return fmt.Sprintf("Its g of %d beats the %d known for that board, so it takes that node’s place.", child.G, f.Node(child.Other).G)
	case f.IsCopy(child.Node):
		return "A copy is waiting but is not closed, so it joins the frontier too."
	case f.Options.Duplicates.Tree() || child.Other != trace.None:
		return "It joins the frontier."
	}
	return "It is new, so it joins the frontier."
}

func whyChildIsDropped(f *trace.Frame, child solver.Event) string {
	switch {
	case f.Options.Duplicates == solver.OnPath:
		return "That board is on its own path, so it is dropped."
	case f.Traits.Replaces && duplicatesOf(f.Record) == solver.GraphSearch:
		return fmt.Sprintf("Its g of %d does not beat the %d known for that board, so it is dropped.", child.G, f.Node(child.Other).G)
	case f.Expanded(child.Other):
		return fmt.Sprintf("Expansion %s closed that board, so it is dropped.", Number(f.Order(child.Other)))
	}
	return "That board is in the frontier already, so it is dropped."
}
