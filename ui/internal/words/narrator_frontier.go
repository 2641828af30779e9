package words

import (
	"cmp"
	"fmt"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// frontierNarrator tells a search that takes one node after another from a queue, a stack or a heap.
type frontierNarrator struct{}

func (frontierNarrator) pseudocode(r *trace.Record) []CodeLine {
	take := "take the node with the lowest " + PriorityName(r.Traits)
	switch {
	case r.Traits.Frontier == solver.QueueFrontier:
		take = "take the oldest node"
	case r.Traits.Frontier == solver.StackFrontier:
		take = "take the top node of the stack"
	case weightFactor(r) != "":
		take = fmt.Sprintf("take the lowest f = g + %sh", weightFactor(r))
	}
	code := []CodeLine{{0, "put the start in the frontier", trace.StartLine}, {0, "repeat", trace.NoLine},
		{1, take, trace.TakeLine}}
	rule := duplicatesOf(r)
	if rule == solver.Closed {
		code = append(code, CodeLine{1, "if it is closed, take another", trace.SkipLine})
	}
	if r.TestsOnTaking() {
		code = append(code, CodeLine{1, "if it is the goal, stop", trace.TestLine})
	}
	code = append(code, eachChild(r))
	if r.Puzzle.Cost == model.TileCost && r.Traits.Replaces {
		code = append(code, CodeLine{2, "g = parent’s g + tile’s number", trace.NoLine})
	}
	switch test, drops := dropTests[rule]; {
	case rule == solver.GraphSearch && r.Traits.Replaces:
		code = append(code, keepCheaperCode...)
	case drops:
		code = append(code, CodeLine{2, test, trace.DropLine},
			CodeLine{2, "else put it in the frontier", trace.KeepLine})
	default:
		code = append(code, CodeLine{2, "put it in the frontier", trace.KeepLine})
	}
	if !r.TestsOnTaking() {
		code = append(code, CodeLine{2, "if it is the goal, stop", trace.TestLine})
	}
	return code
}

func (frontierNarrator) byHand(r *trace.Record) (take, stop string) {
	stop = stopOnTaking
	if r.Options.GoalTest == solver.OnGenerate {
		stop = "Stop as soon as you make a child that is the goal."
	}
	switch r.Traits.Frontier {
	case solver.QueueFrontier:
		return "Always take the node that has waited longest.", stop
	case solver.StackFrontier:
		return "Always take the first waiting child of the latest expansion that has one.", stop
	}
	priority := PriorityName(r.Traits)
	if r.Traits.Priority == solver.PriorityF {
		priority = fmt.Sprintf("f = g + %sh", weightFactor(r))
	}
	ties := cmp.Or(r.Options.Ties, solver.LowH)
	if ties == solver.LowH && !r.Informed() { // with no h, the rule comes to this
		ties = solver.Newest
	}
	return fmt.Sprintf("Always take the waiting node with the lowest %s. %s", priority, TieSentences[ties]), stop
}

const stopOnTaking = "Stop when you take the goal, and not when you first make it. The goal does not count as expanded."

func (frontierNarrator) labels(traits solver.Traits) labels {
	switch traits.Frontier {
	case solver.PriorityFrontier:
		return labels{stage: PriorityName(traits), unexpanded: "waiting"}
	case solver.StackFrontier:
		return labels{unexpanded: "waiting"}
	}
	return labels{stage: "layer", unexpanded: "waiting"}
}

func (frontierNarrator) legend(*trace.Frame) string {
	return "Numbered: expanded, in order. Dashed: waiting."
}

func (frontierNarrator) pathTitle(*trace.Frame) string { return "Path to this board" }

func (frontierNarrator) opening(f *trace.Frame) string {
	if f.Traits.Frontier == solver.PriorityFrontier {
		return fmt.Sprintf("Only the start is waiting, with %s.", PriorityWorking(f.Record, 0))
	}
	return "Only the start is waiting."
}

func (frontierNarrator) step(f *trace.Frame) string {
	return skips(f) + WhyTaken(f) + repeats(f) + " " + children(f)
}

func (frontierNarrator) substep(f *trace.Frame) string {
	switch substep := f.Substep(); {
	case substep.Child != nil:
		return childMade(f, *substep.Child) + " " + childFate(f, *substep.Child)
	case substep.Line == trace.TakeLine:
		return skips(f) + WhyTaken(f) + repeats(f)
	}
	return "This board is not the goal, so it will be expanded."
}

func (frontierNarrator) success(f *trace.Frame) string {
	verb := "takes"
	if f.Options.GoalTest == solver.OnGenerate {
		verb = "produces"
	}
	switch f.Traits.Priority {
	case solver.PriorityDepth:
		return goalReached(f, verb, proofByDepth)
	case solver.PriorityG:
		return goalReached(f, verb, proofByG)
	}
	return goalReached(f, verb, proofByF)
}

func (frontierNarrator) whyTaken(f *trace.Frame) string {
	switch {
	case f.Traits.Frontier == solver.PriorityFrontier:
		return whyLowest(f)
	case f.Step == 1:
		return fmt.Sprintf("%s takes the start, the only board waiting.", searcher(f))
	case f.Traits.Frontier == solver.StackFrontier:
		return whyNewest(f)
	}
	return whyOldest(f)
}

func whyOldest(f *trace.Frame) string {
	name, depth := searcher(f), f.Node(f.CurrentNode()).Depth
	if f.Node(f.Current(f.Step-1)).Depth < depth {
		return fmt.Sprintf("Layer %d is done, so %s takes the board that has waited longest in layer %d.",
			depth-1, name, depth)
	}
	return fmt.Sprintf("%s takes the board that has waited longest, in layer %d.", name, depth)
}

func whyNewest(f *trace.Frame) string {
	name, node := searcher(f), f.Node(f.CurrentNode())
	if node.Parent == f.Current(f.Step-1) {
		return fmt.Sprintf("%s takes the top of its stack: the last board’s first child, at depth %s.",
			name, Number(node.Depth))
	}
	return fmt.Sprintf("The last board had no new child, so %s backs up to the top of its stack, at depth %s.",
		name, Number(node.Depth))
}

// tieWinners say why a node won a tie, for the rules that go by neither h nor age.
var tieWinners = map[solver.Ties]string{
	solver.LowBoard: "%s takes this board: %s boards share the lowest %s, %g, and this is the first in dictionary order.",
	solver.LowG: "%s takes this board: %s boards share the lowest %s, %g; of those with the lowest g, " +
		"this is the first in dictionary order.",
	solver.PythonHeap: "%s takes this board: %s boards share the lowest %s, %g, and Python’s heap has this one on top.",
	solver.JavaHeap:   "%s takes this board: %s boards share the lowest %s, %g, and Java’s heap has this one on top.",
}

// whyLowest names the rule that put the current node ahead of the others that wait.
func whyLowest(f *trace.Frame) string {
	name, node := searcher(f), f.Node(f.CurrentNode())
	samePriority, sameH := f.Tied()
	tied, letter := Number(samePriority), PriorityName(f.Traits)
	switch {
	case f.Step == 1:
		return fmt.Sprintf("%s takes this board: it is the only one waiting, with %s.",
			name, PriorityWorking(f.Record, f.CurrentNode()))
	case samePriority == 1:
		return fmt.Sprintf("%s takes this board: its %s is the lowest of all that wait.",
			name, PriorityWorking(f.Record, f.CurrentNode()))
	case tieWinners[f.Options.Ties] != "":
		return fmt.Sprintf(tieWinners[f.Options.Ties], name, tied, letter, node.Priority)
	case f.Options.Ties == solver.Oldest:
		return fmt.Sprintf("%s takes this board: %s boards share the lowest %s, %g, and this is the oldest.",
			name, tied, letter, node.Priority)
	case f.Options.Ties == solver.Newest || f.Traits.Priority != solver.PriorityF: // h then breaks no tie
		return fmt.Sprintf("%s takes this board: %s boards share the lowest %s, %g, and this is the newest.",
			name, tied, letter, node.Priority)
	case sameH == 1:
		return fmt.Sprintf("%s takes this board: %s boards share the lowest %s, %g, and this one has the lowest h, %g.",
			name, tied, letter, node.Priority, node.H)
	}
	return fmt.Sprintf("%s takes this board: %s boards share the lowest %s, %g; "+
		"this is the newest of the %s with the lowest h, %g.",
		name, tied, letter, node.Priority, Number(sameH), node.H)
}

func (frontierNarrator) whyNotTaken(f *trace.Frame, id trace.ID) string {
	ahead := slices.Index(f.Frontier, id)
	switch {
	case f.FutureHidden || ahead < 0:
		return "It is waiting."
	case f.Closing():
		return "It was still waiting when the search ended."
	case id == f.Next():
		return "It is waiting, and will be taken next."
	case f.TwoSided() && f.Traits.Frontier == solver.QueueFrontier:
		return "It is waiting for its side’s turn, and for the older boards of that side."
	case ahead == 0:
		return "It is waiting at the head of the frontier."
	case f.Traits.Frontier == solver.QueueFrontier:
		return fmt.Sprintf("It is waiting behind %s, since the oldest goes first.", Count(ahead, "board"))
	case f.Traits.Frontier == solver.StackFrontier:
		return fmt.Sprintf("It is waiting under %s, since the top of the stack goes first.", Count(ahead, "board"))
	}
	letter, lowest := PriorityName(f.Traits), f.Node(f.Frontier[0]).Priority
	if f.Node(id).Priority == lowest {
		return fmt.Sprintf("It has the lowest %s, but the tie-break puts it behind %s.", letter, Count(ahead, "board"))
	}
	return fmt.Sprintf("It is waiting behind %s, since the lowest %s goes first, and that is %g.",
		Count(ahead, "board"), letter, lowest)
}
