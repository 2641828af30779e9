package words

import (
	"fmt"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// climbingNarrator tells a search that moves to its best child, and never goes back.
type climbingNarrator struct{ frontierNarrator }

func (climbingNarrator) pseudocode(*trace.Record) []CodeLine {
	return []CodeLine{
		{0, "stand on the start", trace.StartLine},
		{0, "repeat", trace.NoLine},
		{1, "take the board you stand on", trace.TakeLine},
		{1, "if it is the goal, stop", trace.TestLine},
		{1, "for each child but the way back", trace.NoLine},
		{2, "work out its h", trace.KeepLine},
		{1, "if none has a lower h, give up", trace.StuckLine},
		{1, "else move to the lowest h", trace.ClimbLine},
	}
}

func (climbingNarrator) byHand(r *trace.Record) (take, stop string) {
	return r.Result.Algorithm.Summary(), stopOnTaking
}

func (climbingNarrator) labels(solver.Traits) labels { return labels{unexpanded: "not taken"} }

func (climbingNarrator) legend(*trace.Frame) string {
	return "Numbered: the climb, in order. ✗: not taken."
}

func (climbingNarrator) opening(f *trace.Frame) string {
	return fmt.Sprintf("The climb begins at the start, with h = %g. Every move must lower h.", f.Node(0).H)
}

func (n climbingNarrator) step(f *trace.Frame) string { return n.whyTaken(f) }

func (n climbingNarrator) substep(f *trace.Frame) string {
	switch substep := f.Substep(); substep.Line {
	case trace.TakeLine, trace.TestLine:
		return n.frontierNarrator.substep(f)
	case trace.KeepLine:
		return childMade(f, *substep.Child) + " It waits to be compared with the others."
	}
	return n.whyTaken(f)
}

func (climbingNarrator) success(f *trace.Frame) string { return goalReached(f, "moves to", proofByF) }

// whyTaken sets the h of the current board against its best child's.
func (climbingNarrator) whyTaken(f *trace.Frame) string {
	if f.SubstepsLeft() > 0 {
		return fmt.Sprintf("The climb stands on this board, with h = %g.", f.Node(f.CurrentNode()).H)
	}
	h, best := f.Node(f.CurrentNode()).H, f.BestChild(f.CurrentNode())
	tied := 0
	for _, child := range f.Children(f.CurrentNode()) {
		if child.Priority == best.Priority {
			tied++
		}
	}
	switch {
	case best.Kind != solver.Kept:
		return fmt.Sprintf("This board has h = %g, and its best child has h = %g. That is no better, "+
			"so there is no move to make.", h, best.H)
	case tied > 1:
		return fmt.Sprintf("This board has h = %g, and %d children share the lowest h, %g. That is better, "+
			"so tile %s, to make the first of them.", h, tied, best.H, slides(childBoard(f.Record, best), best.Move))
	}
	return fmt.Sprintf("This board has h = %g, and its best child has h = %g. That is better, so tile %s.",
		h, best.H, slides(childBoard(f.Record, best), best.Move))
}

// stuckEnding tells a plateau from a local minimum.
func stuckEnding(f *trace.Frame) string {
	h := f.Node(f.CurrentNode()).H
	if f.BestChild(f.CurrentNode()).H == h {
		return fmt.Sprintf("Hill climbing is stuck on a plateau: its best child only equals its h of %g. %s",
			h, WhatToTry(f.Result))
	}
	return fmt.Sprintf("Hill climbing is stuck in a local minimum: every child is worse than its h of %g. %s",
		h, WhatToTry(f.Result))
}

// CutOffLabel says in a word or two why a node goes no further.
func CutOffLabel(f *trace.Frame, id trace.ID) string {
	switch {
	case f.Traits.Rounds:
		return "cut off"
	case isBetter(f, id):
		return "passed over"
	}
	return "no better"
}

func isBetter(f *trace.Frame, id trace.ID) bool { return f.Node(id).H < f.Node(f.Node(id).Parent).H }

func (climbingNarrator) whyNotTaken(f *trace.Frame, id trace.ID) string {
	if f.State(id) == trace.Waiting {
		return "It is waiting."
	}
	if isBetter(f, id) {
		return "It is better than its parent, but another child was the first with the lowest h. " +
			"Hill climbing never comes back for it."
	}
	return fmt.Sprintf("Its h is not below its parent’s, %g, so hill climbing does not move to it.",
		f.Node(f.Node(id).Parent).H)
}
