package trace

import (
	"fmt"
	"slices"

	"slidewise/solver"
	"slidewise/ui/internal/words"
)

// why says why an expansion took its node and no other.
func (f *Frame) why() string {
	node, name := f.nodes[f.InHand()], f.Result.Algorithm.Name()
	switch begins := f.beginsStage(f.Step); {
	case f.Deepens():
		return f.whyWithin()
	case f.BestFirst():
		return fmt.Sprintf("%s takes this board: %s.", name, f.whyLowest())
	case f.Options.Alternate == solver.ByNode:
		return fmt.Sprintf("%s has its turn, and takes the board that has waited longest, in layer %d.", sideName(node.Side), node.G)
	case f.Result.Bidirectional() && begins:
		return f.whySide()
	case f.Result.Bidirectional():
		return fmt.Sprintf("%s takes the next board of layer %d, since it finishes a layer once begun.", sideName(node.Side), node.G)
	case f.Step == 1:
		return name + " takes the start, the only board waiting."
	case f.Result.Algorithm == solver.DFS && node.Parent == f.Current(f.Step-1):
		return fmt.Sprintf("DFS takes the top of its stack: the last board’s first child, at depth %s.", words.Number(node.G))
	case f.Result.Algorithm == solver.DFS:
		return fmt.Sprintf("The last board had no new child, so DFS backs up to the top of its stack, at depth %s.", words.Number(node.G))
	case begins:
		return fmt.Sprintf("Layer %d is done, so %s takes the board that has waited longest in layer %d.", node.G-1, name, node.G)
	}
	return fmt.Sprintf("%s takes the board that has waited longest, in layer %d.", name, node.G)
}

func (f *Frame) whyWithin() string {
	id := f.InHand()
	round, bound := f.Round(id)
	switch {
	case f.nodes[id].Parent != None && f.Informed():
		return fmt.Sprintf("Its %s is within the bound of %d.", f.working(id), bound)
	case f.nodes[id].Parent != None:
		return fmt.Sprintf("Its depth, %d, is under the limit of %d.", f.nodes[id].G, bound)
	case round > 1 && f.Informed():
		return fmt.Sprintf("Round %d starts afresh with a bound of %d, the lowest f cut off before.", round, bound)
	}
	return fmt.Sprintf("Round %d begins at the start, with a %s of %d.", round, f.BoundName(), bound)
}

// whyLowest names the rule that put the node in hand ahead of its rivals.
func (f *Frame) whyLowest() string {
	id := f.InHand()
	sameF, sameH := 1, 1
	for _, rival := range f.queue[slices.Index(f.queue, id)+1:] {
		if f.F(rival) != f.F(id) {
			break
		}
		if f.nodes[rival].stateAt(f.Step-1) == Waiting {
			if sameF++; f.nodes[rival].H == f.nodes[id].H {
				sameH++
			}
		}
	}
	tie := fmt.Sprintf("%s boards share the lowest %s, %g", words.Number(sameF), f.Key(), f.F(id))
	switch {
	case f.Step == 1:
		return "it is the only one waiting, with " + f.working(id)
	case sameF == 1:
		return fmt.Sprintf("its %s is the lowest of all that wait", f.working(id))
	case f.Options.Ties == solver.Oldest:
		return tie + ", and this is the oldest"
	case f.Options.Ties == solver.Newest || f.Key() == "h":
		return tie + ", and this is the newest"
	case sameH == 1:
		return fmt.Sprintf("%s, and this one has the lowest h, %d", tie, f.nodes[id].H)
	}
	return fmt.Sprintf("%s; this is the newest of the %s with the lowest h, %d", tie, words.Number(sameH), f.nodes[id].H)
}

// whySide explains the step that begins a layer.
func (f *Frame) whySide() string {
	node := f.nodes[f.InHand()]
	own, other := len(f.layers[node.Side][node.G]), 0
	for _, layer := range f.Depths[1-node.Side] {
		other += layer.Waiting
	}
	if own == other {
		return fmt.Sprintf("Both frontiers hold %s, and on a tie the start’s side goes: it begins layer %d.", words.Count(own, "board"), node.G)
	}
	return fmt.Sprintf("%s has the smaller frontier (%s against %s), so it begins its layer %d.",
		sideName(node.Side), words.Number(own), words.Number(other), node.G)
}

func sideName(side solver.Side) string {
	return [...]string{"The start’s side", "The goal’s side"}[side]
}
