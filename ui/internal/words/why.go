package words

import (
	"fmt"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// WhyTaken says why an expansion took its node and no other.
func WhyTaken(f *trace.Frame) string {
	switch {
	case f.Traits.Climbs:
		return climbStep(f)
	case f.Traits.BacksUp:
		return whyEntered(f)
	case f.Traits.Rounds:
		return whyWithinBound(f)
	case f.StopsAtBound():
		return whyThisEnd(f)
	case f.Traits.Frontier == solver.PriorityFrontier:
		return whyLowest(f)
	case f.TwoSided():
		return WhyThisSide(f)
	case f.Step == 1:
		return fmt.Sprintf("%s takes the start, the only board waiting.", searcher(f))
	case f.Traits.Frontier == solver.StackFrontier:
		return whyNewest(f)
	}
	return whyOldest(f)
}

func whyOldest(f *trace.Frame) string {
	name, depth := searcher(f), f.Node(f.CurrentNode()).G
	if f.Node(f.Current(f.Step-1)).G < depth {
		return fmt.Sprintf("Layer %d is done, so %s takes the board that has waited longest in layer %d.", depth-1, name, depth)
	}
	return fmt.Sprintf("%s takes the board that has waited longest, in layer %d.", name, depth)
}

func whyNewest(f *trace.Frame) string {
	name, node := searcher(f), f.Node(f.CurrentNode())
	if node.Parent == f.Current(f.Step-1) {
		return fmt.Sprintf("%s takes the top of its stack: the last board’s first child, at depth %s.", name, Number(node.G))
	}
	return fmt.Sprintf("The last board had no new child, so %s backs up to the top of its stack, at depth %s.", name, Number(node.G))
}

func whyWithinBound(f *trace.Frame) string {
	id := f.CurrentNode()
	round, bound := f.Round(id)
	isRoot, boundsF := f.Node(id).Parent == trace.None, f.Traits.Priority == solver.PriorityF
	switch {
	case !isRoot && boundsF:
		return fmt.Sprintf("Its %s is within the bound of %g.", PriorityWorking(f.Record, id), bound)
	case !isRoot || f.Traits.Limited:
		return fmt.Sprintf("Its depth, %d, is under the limit of %g.", f.Node(id).G, bound)
	case round > 1 && boundsF:
		return fmt.Sprintf("Round %d starts afresh with a bound of %g, the lowest f cut off before.", round, bound)
	}
	return fmt.Sprintf("Round %d begins at the start, with a %s of %g.", round, BoundName(f.Traits), bound)
}

// whyLowest names the rule that put the current node ahead of the others that wait.
func whyLowest(f *trace.Frame) string {
	name, node := searcher(f), f.Node(f.CurrentNode())
	samePriority, sameH := f.Tied()
	tied, letter := Number(samePriority), PriorityName(f.Traits)
	switch {
	case f.Step == 1:
		return fmt.Sprintf("%s takes this board: it is the only one waiting, with %s.", name, PriorityWorking(f.Record, f.CurrentNode()))
	case samePriority == 1:
		return fmt.Sprintf("%s takes this board: its %s is the lowest of all that wait.", name, PriorityWorking(f.Record, f.CurrentNode()))
	case tieWinners[f.Options.Ties] != "":
		return fmt.Sprintf(tieWinners[f.Options.Ties], name, tied, letter, node.Priority)
	case f.Options.Ties == solver.Oldest:
		return fmt.Sprintf("%s takes this board: %s boards share the lowest %s, %g, and this is the oldest.", name, tied, letter, node.Priority)
	case f.Options.Ties == solver.Newest || f.Traits.Priority == solver.PriorityH: // where h is the priority, it breaks no tie
		return fmt.Sprintf("%s takes this board: %s boards share the lowest %s, %g, and this is the newest.", name, tied, letter, node.Priority)
	case sameH == 1:
		return fmt.Sprintf("%s takes this board: %s boards share the lowest %s, %g, and this one has the lowest h, %g.", name, tied, letter, node.Priority, node.H)
	}
	return fmt.Sprintf("%s takes this board: %s boards share the lowest %s, %g; this is the newest of the %s with the lowest h, %g.",
		name, tied, letter, node.Priority, Number(sameH), node.H)
}

// WhyThisSide says why it is the turn of the side whose node is in hand.
func WhyThisSide(f *trace.Frame) string {
	node := f.Node(f.CurrentNode())
	side := [...]string{solver.FromStart: "The start’s side", solver.FromGoal: "The goal’s side"}[node.Side]
	own, other := len(f.Layers(node.Side)[node.G]), 0
	for _, layer := range f.Depths[1-node.Side] {
		other += layer.Waiting
	}
	switch {
	case f.Options.Alternate == solver.ByNode:
		return fmt.Sprintf("%s has its turn, and takes the board that has waited longest, in layer %d.", side, node.G)
	case !f.BeginsStage(f.Step):
		return fmt.Sprintf("%s takes the next board of layer %d, since it finishes a layer once begun.", side, node.G)
	case own == other:
		return fmt.Sprintf("Both frontiers hold %s, and on a tie the start’s side goes: it begins layer %d.", Count(own, "board"), node.G)
	}
	return fmt.Sprintf("%s has the smaller frontier (%s against %s), so it begins its layer %d.", side, Number(own), Number(other), node.G)
}
