package words

import (
	"fmt"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// deepeningNarrator tells a search that goes depth first in rounds, with a rising bound on g or on f.
type deepeningNarrator struct{ frontierNarrator }

func boundsF(r *trace.Record) bool { return r.Traits.Priority == solver.PriorityF }

func (deepeningNarrator) pseudocode(r *trace.Record) []CodeLine {
	if boundsF(r) {
		return append([]CodeLine{
			{0, "set the bound to the start’s f", trace.StartLine},
			{0, "repeat", trace.NoLine},
			{1, "visit the start", trace.RoundLine},
			{1, "bound = the lowest f cut off", trace.NoLine},
		}, visitCode(r)...)
	}
	return append([]CodeLine{
		{0, "for each limit 0, 1, 2, …", trace.StartLine},
		{1, "visit the start", trace.RoundLine},
	}, visitCode(r)...)
}

func visitCode(r *trace.Record) []CodeLine {
	code := []CodeLine{{0, "to visit a node", trace.TakeLine}, {1, "if it is the goal, stop", trace.TestLine},
		eachChild(r)}
	if test, drops := dropTests[duplicatesOf(r)]; drops {
		code = append(code, CodeLine{2, test, trace.DropLine})
	}
	if boundsF(r) {
		code = append(code, CodeLine{2, "if f is over the bound, cut it off", trace.CutOffLine})
	} else {
		code = append(code, CodeLine{2, "if it is at the limit and", trace.CutOffLine},
			CodeLine{3, "is not the goal, cut it off", trace.CutOffLine})
	}
	return append(code, CodeLine{2, "else visit it", trace.KeepLine})
}

func (deepeningNarrator) byHand(r *trace.Record) (take, stop string) {
	if boundsF(r) {
		return "Go depth first, and cut off a node whose f = g + h is over the bound. " +
			"The first bound is the start’s f. " +
			"Each new round begins at the start, with the lowest f that was cut off.", stopOnVisiting
	}
	return "Go depth first, and do not expand a node at the depth limit. " +
		"The first limit is 0, and each new round begins at the start with a limit that is 1 higher.", stopOnVisiting
}

const stopOnVisiting = "Make one child at a time, and stop when you reach the goal. The goal does not count as expanded."

func (deepeningNarrator) labels(solver.Traits) labels {
	return labels{stage: "round", unexpanded: "cut off"}
}

func (deepeningNarrator) pathTitle(f *trace.Frame) string {
	round, bound := f.Round(f.CurrentNode())
	return fmt.Sprintf("Path: round %d, %s %g", round, boundName(f.Traits), bound)
}

func (deepeningNarrator) opening(f *trace.Frame) string {
	if boundsF(f.Record) {
		return fmt.Sprintf("The first bound is the start’s own f: %s.", prioritySum(f.Record, 0))
	}
	return "Round 1 has a depth limit of 0, so it only tests the start, which is not the goal."
}

func (deepeningNarrator) step(f *trace.Frame) string { return visitStep(f, "That ends the round.") }

// visitStep tells an expansion and the way to the next. If there is none in this round, it ends with atTheEnd.
func visitStep(f *trace.Frame, atTheEnd string) string {
	if f.FutureHidden { // its descent ends on the next node
		return WhyTaken(f)
	}
	return WhyTaken(f) + " " + pathDrops(f) + descent(f, atTheEnd)
}

// pathDrops says what a search that holds only its path drops after this expansion. It ends in a space, or is empty.
func pathDrops(f *trace.Frame) string {
	if count := len(f.PathDrops()); count > 0 {
		return fmt.Sprintf("It drops %s already on the path. ", Count(count, "board"))
	}
	return ""
}

// descent says what a search that holds only its path produces between this expansion and the next.
func descent(f *trace.Frame, atTheEnd string) string {
	cutOff, next := f.Descent()
	var onward string
	switch {
	case next == trace.None:
		onward = atTheEnd
	case f.Node(next).Parent == f.CurrentNode():
		onward = fmt.Sprintf("Next, tile %s.", slides(f.Board(next), f.Node(next).Move))
	default:
		onward = fmt.Sprintf("It backs up to depth %d, where tile %s.", f.Node(next).Depth-1,
			slides(f.Board(next), f.Node(next).Move))
	}
	if cutOff == 0 {
		return onward
	}
	return fmt.Sprintf("The %s cuts off %s. %s", boundName(f.Traits), Count(cutOff, "board"), onward)
}

func (n deepeningNarrator) substep(f *trace.Frame) string {
	child, node := f.Substep().Child, f.Node(f.CurrentNode())
	switch {
	case f.Substep().Line == trace.TakeLine && !boundsF(f.Record) && node.Parent != trace.None:
		return fmt.Sprintf("The search visits this board, at depth %d.", node.Depth)
	case child == nil || child.Kind == solver.Dropped:
		return n.frontierNarrator.substep(f)
	case child.Kind != solver.CutOff:
		return childMade(f, *child) + " The search goes down to it."
	case boundsF(f.Record):
		_, bound := f.Round(child.Node)
		return fmt.Sprintf("%s That is over the bound of %g, so it is cut off.", childMade(f, *child), bound)
	}
	return childMade(f, *child) + " It is at the limit and is not the goal, so it is cut off."
}

func (deepeningNarrator) success(f *trace.Frame) string {
	if boundsF(f.Record) {
		return goalReached(f, "produces", "No lower bound reached it, and h never overestimates")
	}
	return goalReached(f, "produces", proofByDepth)
}

func (deepeningNarrator) whyTaken(f *trace.Frame) string {
	id := f.CurrentNode()
	round, bound := f.Round(id)
	switch isRoot := f.Node(id).Parent == trace.None; {
	case !isRoot && boundsF(f.Record):
		return fmt.Sprintf("Its %s is within the bound of %g.", PriorityWorking(f.Record, id), bound)
	case !isRoot:
		return underTheLimit(f)
	case round > 1 && boundsF(f.Record):
		return fmt.Sprintf("Round %d starts afresh with a bound of %g, the lowest f cut off before.", round, bound)
	}
	return fmt.Sprintf("Round %d begins at the start, with a %s of %g.", round, boundName(f.Traits), bound)
}

func underTheLimit(f *trace.Frame) string {
	_, limit := f.Round(f.CurrentNode())
	return fmt.Sprintf("Its depth, %d, is under the limit of %g.", f.Node(f.CurrentNode()).Depth, limit)
}

func (deepeningNarrator) whyNotTaken(f *trace.Frame, id trace.ID) string {
	if f.State(id) == trace.Waiting {
		return "It is waiting."
	}
	_, bound := f.Round(id)
	return fmt.Sprintf("The %s of %g cut it off.", boundName(f.Traits), bound)
}
