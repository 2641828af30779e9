package words

import (
	"fmt"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// climbStep sets the h of the current board against its best child's.
func climbStep(f *trace.Frame) string {
	h, best := f.Node(f.CurrentNode()).H, f.BestChild(f.CurrentNode())
	tied := 0
	for _, child := range f.Children(f.CurrentNode()) {
		if child.Priority == best.Priority {
			tied++
		}
	}
	switch {
	case best.Kind != solver.Kept:
		return fmt.Sprintf("This board has h = %g, and its best child has h = %g. That is no better, so there is no move to make.", h, best.H)
	case tied > 1:
		return fmt.Sprintf("This board has h = %g, and %d children share the lowest h, %g. That is better, so the blank goes %v, to the first of them.", h, tied, best.H, best.Move)
	}
	return fmt.Sprintf("This board has h = %g, and its best child has h = %g. That is better, so the blank goes %v.", h, best.H, best.Move)
}

// stuckEnding tells a plateau from a local minimum.
func stuckEnding(f *trace.Frame) string {
	h := f.Node(f.CurrentNode()).H
	if f.BestChild(f.CurrentNode()).H == h {
		return fmt.Sprintf("Hill climbing is stuck on a plateau: its best child only equals its h of %g. %s", h, WhatToTry(f.Result))
	}
	return fmt.Sprintf("Hill climbing is stuck in a local minimum: every child is worse than its h of %g. %s", h, WhatToTry(f.Result))
}

// CutOffLabel says in a word or two why a node goes no further.
func CutOffLabel(f *trace.Frame, id trace.ID) string {
	switch {
	case !f.Traits.Climbs:
		return "cut off"
	case isBetter(f, id):
		return "passed over"
	}
	return "no better"
}

func isBetter(f *trace.Frame, id trace.ID) bool { return f.Node(id).H < f.Node(f.Node(id).Parent).H }

func whyPassedOver(f *trace.Frame, id trace.ID) string {
	if isBetter(f, id) {
		return "It is better than its parent, but another child was the first with the lowest h. Hill climbing never comes back for it."
	}
	return fmt.Sprintf("Its h is not below its parent’s, %g, so hill climbing does not move to it.", f.Node(f.Node(id).Parent).H)
}
