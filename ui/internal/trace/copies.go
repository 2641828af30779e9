package trace

import (
	"cmp"
	"slices"

	"slidewise/solver"
)

// drop is a child that a search which holds only its path let go.
// That may come many steps after its parent's expansion.
type drop struct {
	step   int
	child  solver.Event
	before ID // the next node to be made
}

// skip notes that a second copy left the frontier. That is the first thing that the next step does.
func (r *recorder) skip(id ID) {
	r.nodes[id].skipped = int32(r.Expansions() + 1)
	r.waiting--
	r.enqueue(id)
}

// IsCopy reports whether a node was kept although another node of its side had its board.
func (r *Record) IsCopy(id ID) bool { return r.nodes[id].isCopy }

// Repeats returns the earlier step that expanded another copy of a node's board, or 0 if none has yet.
func (f *Frame) Repeats(id ID) int {
	if by, ok := f.expandedCopy[f.nodes[id].firstCopy]; ok && by != id && int(by) < f.Nodes() && f.Expanded(by) {
		return f.Order(by)
	}
	return 0
}

// noteCopy links a node that has just been added to the first node with its board.
func (r *recorder) noteCopy(e solver.Event) {
	node := &r.nodes[e.Node]
	node.firstCopy = e.Node
	if e.Kind == solver.Kept && e.Other != None && r.nodes[e.Other].Side == e.Side {
		node.isCopy, node.firstCopy = true, r.nodes[e.Other].firstCopy
	}
}

// findExpandedCopies notes, for each board that had copies, which of them was expanded first.
func (r *Record) findExpandedCopies() {
	r.expandedCopy = map[ID]ID{}
	for id, node := range r.nodes {
		if !node.isCopy {
			continue
		}
		earliest, known := r.expandedCopy[node.firstCopy]
		if !known {
			earliest = node.firstCopy
		}
		if node.taken < r.nodes[earliest].taken {
			earliest = ID(id)
		}
		r.expandedCopy[node.firstCopy] = earliest
	}
}

// Skips counts the second copies that this step skips before it takes its node.
func (f *Frame) Skips() int {
	if len(f.expandedCopy) == 0 { // no board had a copy, so a long record need not be read
		return 0
	}
	var count int
	for id := range f.below {
		if int(f.nodes[id].skipped) == f.Step {
			count++
		}
	}
	return count
}

// WillBeSkipped reports whether a waiting node is a copy of a board that has been expanded, under a rule that
// skips those. A hidden frame does not tell.
func (f *Frame) WillBeSkipped(id ID) bool {
	return !f.FutureHidden && f.Options.Duplicates == solver.Closed && f.Repeats(id) > 0
}

// DropsNow reports whether this is the step that drops a child, or meets the other side on it.
func (f *Frame) DropsNow(child solver.Event) bool {
	if f.awaits(child) {
		return false
	}
	if !f.PathOnly() {
		return f.Step > 0 && f.Order(child.Parent) == f.Step
	}
	return slices.Contains(f.PathDrops(), child)
}

// PathDrops returns the children that a search which holds only its path drops between this expansion and the next.
func (f *Frame) PathDrops() []solver.Event {
	var children []solver.Event
	for _, d := range f.dropsOf(f.Step) {
		children = append(children, d.child)
	}
	return children
}

func (r *Record) dropsOf(step int) []drop {
	byStep := func(d drop, step int) int { return cmp.Compare(d.step, step) }
	first, _ := slices.BinarySearchFunc(r.drops, step, byStep)
	end, _ := slices.BinarySearchFunc(r.drops, step+1, byStep)
	return r.drops[first:end]
}
