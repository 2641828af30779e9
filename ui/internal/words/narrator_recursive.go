package words

import (
	"fmt"
	"math"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// recursiveNarrator tells a search that forgets subtrees, and backs up their best values.
type recursiveNarrator struct{ frontierNarrator }

func (recursiveNarrator) pseudocode(*trace.Record) []CodeLine {
	return []CodeLine{
		{0, "visit the start, with no limit", trace.StartLine},
		{0, "to visit a node, with a limit", trace.TakeLine},
		{1, "if it is the goal, stop", trace.TestLine},
		{1, "for each child but the way back", trace.NoLine},
		{2, "f = max(g + h, the node’s f)", trace.KeepLine},
		{1, "while the best f is within the limit", trace.NoLine},
		{2, "visit the best child, with", trace.NoLine},
		{3, "min(limit, second best f)", trace.NoLine},
		{1, "forget them; back up the best f", trace.BackUpLine},
	}
}

func (recursiveNarrator) byHand(*trace.Record) (take, stop string) {
	return "Value each child at the greater of its g + h and its parent’s value, " +
		"and enter the first with the lowest. " +
		"If that is above the best value waiting elsewhere, forget the children, give their parent that lowest value, " +
		"and go back. Expanding a board again counts again.", stopOnTaking
}

func (recursiveNarrator) labels(solver.Traits) labels {
	return labels{stage: "backup", unexpanded: "not taken"}
}

func (n recursiveNarrator) legend(f *trace.Frame) string {
	return n.frontierNarrator.legend(f) + " →: f raised by a backup. Limit: the best f waiting elsewhere."
}

func (n recursiveNarrator) substep(f *trace.Frame) string {
	if child := f.Substep().Child; child != nil {
		return childMade(f, *child) + " It waits to be compared with the others."
	}
	return n.frontierNarrator.substep(f)
}

func (recursiveNarrator) success(f *trace.Frame) string { return goalReached(f, "moves to", proofByF) }

// step says what RBFS forgot on its way to the current board, why it entered it, and where its children stand.
func (recursiveNarrator) step(f *trace.Frame) string {
	id := f.CurrentNode()
	if f.FutureHidden {
		return WhyTaken(f)
	}
	best := f.BestChild(id).Priority
	switch {
	case f.Step == 1:
		return fmt.Sprintf("%s Its best child has f = %g.", WhyTaken(f), best)
	case best > f.Limit(id):
		return fmt.Sprintf("%s Its best child, at %g, is over the limit of %g.", WhyTaken(f), best, f.Limit(id))
	}
	return fmt.Sprintf("%s Its best child, at %g, is within the limit of %g.", WhyTaken(f), best, f.Limit(id))
}

func (recursiveNarrator) whyTaken(f *trace.Frame) string {
	id := f.CurrentNode()
	value := f.Node(id).Priority
	backup, backsUp := f.BackupBefore(f.Step)
	_, again := f.BackupOf(id)
	switch {
	case f.Step == 1:
		return "RBFS expands the start, with no limit, since nothing else waits."
	case backsUp && again:
		return fmt.Sprintf("RBFS forgets %s and backs up their best f, %g. It returns to this board, at %g, "+
			"and expands it again.",
			Count(backup.Forgotten, "board"), f.Node(backup.Node).Priority, value)
	case backsUp:
		return fmt.Sprintf("RBFS forgets %s and backs up their best f, %g. It turns to this board, at %g.",
			Count(backup.Forgotten, "board"), f.Node(backup.Node).Priority, value)
	case f.Inherits(id):
		return fmt.Sprintf("RBFS enters the first child with the lowest f, %g, which it inherits from its parent.",
			value)
	}
	return fmt.Sprintf("RBFS enters the first child with the lowest f, %g.", value)
}

// raisedSum writes a node's own f, and after an arrow the higher value that it was given: "3 + 2 = 5 → 7".
func raisedSum(record *trace.Record, id trace.ID) string {
	node := record.Node(id)
	own := math.Round((float64(node.G)+node.H)*1000) / 1000
	return fmt.Sprintf("%d + %g = %g → %g", node.G, node.H, own, node.Priority)
}

// RecursionLabel says in a word or two how a node stands in a search that backs values up. It may be empty.
func RecursionLabel(f *trace.Frame, id trace.ID) string {
	_, backedUp := f.BackupOf(id)
	switch {
	case f.State(id) == trace.Forgotten:
		return "forgotten"
	case f.Expanded(id) && f.Node(id).Parent == trace.None:
		return "no limit"
	case f.Expanded(id):
		return fmt.Sprintf("limit %g", f.Limit(id))
	case backedUp:
		return "backed up"
	case f.Inherits(id):
		return "inherited"
	}
	return ""
}

func (recursiveNarrator) whyNotTaken(f *trace.Frame, id trace.ID) string {
	if backup, ok := f.BackupOf(id); ok {
		return fmt.Sprintf("It was expanded before, until the best f below it passed the limit of %g. "+
			"RBFS forgot %s there, and backed up that f, %g.",
			backup.Limit, Count(backup.Forgotten, "board"), f.Node(id).Priority)
	}
	if f.Inherits(id) {
		return "It is waiting with its parent’s f, " +
			"since an earlier visit showed that nothing below the parent does better."
	}
	return "It is waiting beside the path, until its f is the lowest."
}
