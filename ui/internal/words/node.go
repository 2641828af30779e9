package words

import (
	"fmt"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// NodeValues gives a node's g, and its h and f if it has them.
func NodeValues(f *trace.Frame, id trace.ID) string {
	node := f.Node(id)
	g := "g = " + Count(node.G, "move")
	made := g + " made"
	if f.Puzzle.Cost == model.TileCost {
		g = fmt.Sprintf("g = %s, the cost of %s", Number(node.G), Count(node.Depth, "move"))
		made = g
	}
	switch {
	case f.Traits.Priority == solver.PriorityByRule:
		return endValues(f, id)
	case !f.Informed():
		return g + " from the " + sideNames[node.Side]
	case f.Traits.Priority == solver.PriorityF:
		return fmt.Sprintf("%s, h = %g estimated to go, %s", made, node.H, PriorityWorking(f.Record, id))
	}
	return fmt.Sprintf("%s, h = %g estimated to go", made, node.H)
}

// WhyNode says what has become of a node, and why.
func WhyNode(f *trace.Frame, id trace.ID) string {
	if why := whyCopy(f, id); why != "" {
		return why
	}
	_, met := f.Met()
	switch state := f.State(id); {
	case state == trace.Forgotten:
		return "It is forgotten. Only the best f of its subtree was kept, " +
			"so it must be made again if the search returns."
	case state == trace.Waiting || state == trace.CutOff:
		return narratorOf(f.Traits).whyNotTaken(f, id)
	case state == trace.Replaced:
		return "A " + Better(f.Puzzle.Cost) + " path to the same board replaced it."
	case id == f.Goal() && met:
		return "Both sides hold it."
	case id == f.Goal() && !f.TwoSided() || !f.Expanded(id):
		return "It is the goal."
	}
	return fmt.Sprintf("It was expansion %s. %s", Number(f.Order(id)), WhyTaken(f.At(f.Order(id))))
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
