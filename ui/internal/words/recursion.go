package words

import (
	"fmt"
	"strings"

	"slidewise/ui/internal/trace"
)

// recursionStep says what RBFS forgot on its way to the current board, why it entered it, and where its children stand.
func recursionStep(f *trace.Frame) string {
	id := f.CurrentNode()
	if f.FutureHidden {
		return whyEntered(f)
	}
	best := f.BestChild(id).Priority
	switch {
	case f.Step == 1:
		return fmt.Sprintf("%s Its best child has f = %g.", whyEntered(f), best)
	case best > f.Limit(id):
		return fmt.Sprintf("%s Its best child, at %g, is over the limit of %g.", whyEntered(f), best, f.Limit(id))
	}
	return fmt.Sprintf("%s Its best child, at %g, is within the limit of %g.", whyEntered(f), best, f.Limit(id))
}

func whyEntered(f *trace.Frame) string {
	id := f.CurrentNode()
	value := f.Node(id).Priority
	backup, backsUp := f.BackupBefore(f.Step)
	_, again := f.BackupOf(id)
	switch {
	case f.Step == 1:
		return "RBFS expands the start, with no limit, since nothing else waits."
	case backsUp && again:
		return fmt.Sprintf("RBFS forgets %s and backs up their best f, %g. It returns to this board, at %g, and expands it again.",
			Count(backup.Forgotten, "board"), f.Node(backup.Node).Priority, value)
	case backsUp:
		return fmt.Sprintf("RBFS forgets %s and backs up their best f, %g. It turns to this board, at %g.",
			Count(backup.Forgotten, "board"), f.Node(backup.Node).Priority, value)
	case f.Inherits(id):
		return fmt.Sprintf("RBFS enters the first child with the lowest f, %g, which it inherits from its parent.", value)
	}
	return fmt.Sprintf("RBFS enters the first child with the lowest f, %g.", value)
}

// raisedSum writes a node's own f, and after an arrow any higher value that it was given: "3 + 2 = 5 → 7".
func raisedSum(record *trace.Record, id trace.ID) string {
	node := record.Node(id)
	own := strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%.3f", float64(node.G)+node.H), "0"), ".")
	sum := fmt.Sprintf("%d + %g = %s", node.G, node.H, own)
	if _, backedUp := record.BackupOf(id); backedUp || record.Inherits(id) {
		return fmt.Sprintf("%s → %g", sum, node.Priority)
	}
	return sum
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

func whyHeld(f *trace.Frame, id trace.ID) string {
	if backup, ok := f.BackupOf(id); ok {
		return fmt.Sprintf("It was expanded before, until the best f below it passed the limit of %g. RBFS forgot %s there, and backed up that f, %g.",
			backup.Limit, Count(backup.Forgotten, "board"), f.Node(id).Priority)
	}
	if f.Inherits(id) {
		return "It is waiting with its parent’s f, since an earlier visit showed that nothing below the parent does better."
	}
	return "It is waiting beside the path, until its f is the lowest."
}
