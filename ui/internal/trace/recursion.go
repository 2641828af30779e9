package trace

import (
	"cmp"
	"math"
	"slices"

	"slidewise/solver"
)

// A search that backs values up may expand a board many times. Each time is a node of its own here:
// backing up forgets the expanded node with all below it, and puts a fresh one in its place.

// recursion is what such a search adds to a Node.
type recursion struct {
	limit     float64 // once it is expanded
	was, next ID      // the nodes in its place before and after it, or None
	forgotten int32   // the nodes below that were let go in the step that made it
}

// Backup is a subtree that was forgotten, and the value that is left of it.
type Backup struct {
	Node, Was ID      // the node that holds the value, and the one whose place it took
	Limit     float64 // which the value passed
	Forgotten int     // the nodes that were held below
}

// recurse records an event of a search that backs values up, after all that other searches record of it.
func (r *recorder) recurse(e solver.Event) {
	if e.Kind == solver.Expanded {
		limit := math.Inf(1)
		if e.Parent != None {
			limit = r.recursions[e.Parent].limit
		}
		for _, sibling := range r.remembered[e.Depth] {
			if sibling != e.Node {
				limit = min(limit, r.nodes[sibling].Priority)
			}
		}
		r.recursions[e.Node].limit = limit
		return
	}
	if e.Kind == solver.Reached {
		return
	}
	r.recursions = append(r.recursions, recursion{was: e.Other, next: None})
	if e.Kind == solver.BackedUp {
		r.backUp(e)
		return
	}
	if int(e.Depth) == len(r.remembered) {
		r.remembered = append(r.remembered, nil)
	}
	r.remembered[e.Depth] = append(r.remembered[e.Depth], e.Node)
	r.rememberedCount++
	now := &r.steps[r.Expansions()]
	now.stored, now.peakFrontier = max(now.stored, r.rememberedCount), max(now.peakFrontier, r.rememberedCount-e.Depth)
}

// backUp belongs to the next step, so that this one still shows the children that passed the limit.
func (r *recorder) backUp(e solver.Event) {
	before := r.steps[r.Expansions()]
	r.add(e)
	r.steps[r.Expansions()] = before
	r.nodes[e.Node].born++
	at, children := r.nodes[e.Node].born, r.remembered[e.Depth+1]
	for _, child := range children {
		r.nodes[child].replaced = at
		r.recursions[e.Node].forgotten++
		if r.nodes[child].born == at {
			r.recursions[e.Node].forgotten += r.recursions[child].forgotten
		}
	}
	r.remembered, r.rememberedCount = r.remembered[:e.Depth+1], r.rememberedCount-int32(len(children))
	r.remembered[e.Depth][slices.Index(r.remembered[e.Depth], e.Other)] = e.Node
	r.nodes[e.Other].replaced, r.recursions[e.Other].next = at, e.Node
}

// markEveryVisit marks the solution's boards each time that they are made.
func (r *Record) markEveryVisit() {
	moves := r.Result.Moves
	for id := range r.nodes {
		node := &r.nodes[id]
		node.onSolution = node.Parent == None ||
			r.nodes[node.Parent].onSolution && int(node.Depth) <= len(moves) && node.Move == moves[node.Depth-1]
	}
}

// Limit returns the best value that waited elsewhere when a node was expanded. It is infinite for the root.
func (r *Record) Limit(id ID) float64 { return r.recursions[id].limit }

// BackupOf returns the backup that made a node, if one did.
func (r *Record) BackupOf(id ID) (Backup, bool) {
	if r.Traits.Family != solver.RecursiveFamily || r.recursions[id].was == None {
		return Backup{}, false
	}
	was := r.recursions[id].was
	return Backup{id, was, r.Limit(was), int(r.recursions[id].forgotten)}, true
}

// BackupBefore returns the largest subtree that a step forgets before it takes its node, if it forgets any.
func (r *Record) BackupBefore(step int) (Backup, bool) {
	if step == 0 {
		return Backup{}, false
	}
	last, end := r.steps[step-1].nodes-1, ID(len(r.nodes))
	if step < r.Length() {
		end = r.steps[step].nodes
	}
	for last+1 < end {
		if _, is := r.BackupOf(last + 1); !is {
			break
		}
		last++
	}
	return r.BackupOf(last)
}

// Successor returns the node that has taken the place of one by this step, or None.
func (f *Frame) Successor(id ID) ID {
	if next := f.recursions[id].next; next != None && f.State(next) != Unborn {
		return next
	}
	return None
}

// Inherits reports whether a node's priority is its parent's, and above its own f.
func (r *Record) Inherits(id ID) bool {
	const rounding = 1e-6
	_, backedUp := r.BackupOf(id)
	node := &r.nodes[id]
	return r.Traits.Family == solver.RecursiveFamily && !backedUp && node.Priority > float64(node.G)+node.H+rounding
}

// BestChild returns the first of an expanded node's children with the lowest priority, as they were made.
func (r *Record) BestChild(id ID) solver.Event {
	return slices.MinFunc(r.Children(id), func(a, b solver.Event) int { return cmp.Compare(a.Priority, b.Priority) })
}
