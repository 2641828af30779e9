package words

import (
	"fmt"

	"slidewise/solver"
	"slidewise/ui/internal/course/trace"
)

// Fate says what has become of a node.
func Fate(f *trace.Frame, id trace.ID) string {
	_, met := f.Meeting()
	switch state := f.State(id); {
	case state == trace.Waiting:
		return "It is waiting."
	case state == trace.Replaced:
		return "A shorter path replaced it."
	case state == trace.CutOff:
		return fmt.Sprintf("The %s cut it off.", BoundName(f.Traits))
	case id == f.Goal() && met:
		return "Both sides hold it."
	case id == f.Goal():
		return "It is the goal."
	}
	return fmt.Sprintf("It was expansion %s.", Number(f.Order(id)))
}

// WhyDropped says in two short lines that a child was dropped, and which node already had its board.
// Where a cheaper path would have been kept, it gives the g of both.
func WhyDropped(f *trace.Frame, child solver.Event) (verdict, holder string) {
	holder = "already waiting"
	if f.Expanded(child.Other) {
		holder = "seen as #" + Number(f.Order(child.Other))
	}
	if f.Traits.Replaces {
		return fmt.Sprintf("dropped at g %d", child.G), fmt.Sprintf("%s, g %d", holder, f.Node(child.Other).G)
	}
	return "dropped", holder
}
