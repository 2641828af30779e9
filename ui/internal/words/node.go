package words

import (
	"fmt"
	"slices"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// NodeValues gives a node's g, and its h and f if it has them.
func NodeValues(f *trace.Frame, id trace.ID) string {
	node := f.Node(id)
	g := fmt.Sprintf("g = %s from the %s", Count(node.G, "move"), [...]string{"start", "goal"}[node.Side])
	switch {
	case f.StopsAtBound():
		return endValues(f, id)
	case !f.Informed():
		return g
	case f.Traits.Priority == solver.PriorityF:
		return fmt.Sprintf("g = %s made, h = %g estimated to go, %s", Count(node.G, "move"), node.H, PriorityWorking(f.Record, id))
	}
	return fmt.Sprintf("g = %s made, h = %g estimated to go", Count(node.G, "move"), node.H)
}

// WhyNode says what has become of a node, and why.
func WhyNode(f *trace.Frame, id trace.ID) string {
	if why := whyCopy(f, id); why != "" {
		return why
	}
	_, met := f.Met()
	switch state := f.State(id); {
	case state == trace.Forgotten:
		return "It is forgotten. Only the best f of its subtree was kept, so it must be made again if the search returns."
	case state == trace.Waiting && f.Traits.BacksUp:
		return whyHeld(f, id)
	case state == trace.CutOff && f.Traits.Climbs:
		return whyPassedOver(f, id)
	case state == trace.Waiting:
		return whyWaiting(f, id)
	case state == trace.Replaced:
		return "A shorter path to the same board replaced it."
	case state == trace.CutOff:
		_, bound := f.Round(id)
		return fmt.Sprintf("The %s of %g cut it off.", BoundName(f.Traits), bound)
	case id == f.Goal() && met:
		return "Both sides hold it."
	case id == f.Goal() && !f.TwoSided() || !f.Expanded(id):
		return "It is the goal."
	}
	return fmt.Sprintf("It was expansion %s. %s", Number(f.Order(id)), WhyTaken(f.At(f.Order(id))))
}

func whyWaiting(f *trace.Frame, id trace.ID) string {
	ahead := slices.Index(f.Frontier, id)
	switch {
	case f.FutureHidden || f.PathOnly() || ahead < 0:
		return "It is waiting."
	case f.Closing():
		return "It was still waiting when the search ended."
	case id == f.Next():
		return "It is waiting, and will be taken next."
	case f.TwoSided() && !f.StopsAtBound():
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
	return fmt.Sprintf("It is waiting behind %s, since the lowest %s goes first, and that is %g.", Count(ahead, "board"), letter, lowest)
}

// WhyDropped says in two short lines that a child was dropped, and which node already had its board.
// Where a cheaper path would have been kept, it gives the g of both.
func WhyDropped(f *trace.Frame, child solver.Event) (verdict, holder string) {
	holder = "already waiting"
	if f.Expanded(child.Other) {
		holder = "seen as #" + Number(f.Order(child.Other))
	}
	if f.Options.Duplicates == solver.OnPath {
		return "dropped", "on its path as #" + Number(f.Order(child.Other))
	}
	if f.Traits.Replaces {
		return fmt.Sprintf("dropped at g %d", child.G), fmt.Sprintf("%s, g %d", holder, f.Node(child.Other).G)
	}
	return "dropped", holder
}
