package words

import (
	"cmp"
	"fmt"
	"strings"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

var TieSentences = map[solver.Ties]string{
	solver.LowH:       "Break a tie by the lower h, and then take the newest.",
	solver.Oldest:     "In a tie, take the oldest.",
	solver.Newest:     "In a tie, take the newest.",
	solver.LowBoard:   "In a tie, take the board that comes first in dictionary order, with the blank as 0, and then the oldest.",
	solver.LowG:       "Break a tie by the lower g, then by the boards’ dictionary order with the blank as 0, and then take the oldest.",
	solver.PythonHeap: "In a tie, take what Python’s heapq gives when it compares only priorities.",
	solver.JavaHeap:   "In a tie, take what Java’s PriorityQueue gives when it compares only priorities.",
}

var duplicateSentences = map[solver.Duplicates]string{
	solver.GraphSearch: "Drop a child whose board you have seen before.",
	solver.TreeSearch:  "Keep every child, even if you have seen its board before.",
	solver.FirstSeen:   "Drop a child whose board you have seen before, even if its path is shorter.",
	solver.Closed:      "Drop a child only if its board has been expanded. Skip a node whose board was expanded while it waited.",
	solver.ClosedAgain: "Drop a child only if its board has been expanded. Expand a node even if its board was expanded while it waited.",
	solver.OnPath:      "Drop a child only if its board is on its own path.",
	solver.KeepAll:     "Keep every child, even if you have seen its board before.",
}

func HowToValue(r *trace.Record) string {
	g := "A node’s g is the number of moves from the start."
	if r.TwoSided() {
		g = "Grow one tree from the start and one from the goal. A node’s g is the number of moves from its root."
	}
	if !r.Informed() {
		return g
	}
	h := fmt.Sprintf("Its h is the heuristic “%s”. %s", r.Result.Heuristic.Name(), r.Result.Heuristic.Summary())
	if text, ok := r.Result.Heuristic.Formula(); ok {
		h = fmt.Sprintf("Its h is given by the formula %s.", strings.Join(strings.Fields(text), " "))
	} else if r.Result.Heuristic == solver.Manhattan || r.Result.Heuristic == solver.Misplaced {
		h += " The blank is not a tile."
	}
	if r.TwoSided() {
		h += " Each side estimates the way to the other’s root."
	}
	return g + " " + h
}

func HowToTake(r *trace.Record) string {
	f := fmt.Sprintf("f = g + %sh", weightFactor(r))
	switch traits := r.Traits; {
	case r.StopsAtBound() && r.Options.Priority == solver.BAE:
		return "A node’s priority is 2g + h, less the estimate back to its own root. Take the lowest priority of both sides. In a tie, take the start’s side, then the lower h, then the newest."
	case r.StopsAtBound():
		return "A node’s priority is the greater of g + h and 2g. Take the lowest priority of both sides. In a tie, take the start’s side, then the lower h, then the newest."
	case r.TwoSided() && r.Options.Alternate == solver.ByNode:
		return "The sides take turns, the start’s first. Each takes its oldest waiting node."
	case r.TwoSided():
		return "Expand a whole layer, oldest node first, on the side with fewer nodes waiting. In a tie, the start’s side goes."
	case traits.Limited:
		_, limit := r.Round(0)
		return fmt.Sprintf("Go depth first, and do not expand a node at the depth limit of %g.", limit)
	case traits.BacksUp:
		return "Value each child at the greater of its g + h and its parent’s value, and enter the first with the lowest. " +
			"If that is above the best value waiting elsewhere, forget the children, give their parent that lowest value, and go back. Expanding a board again counts again."
	case traits.Rounds && traits.Priority == solver.PriorityF:
		return fmt.Sprintf("Go depth first, and cut off a node whose %s is over the bound. The first bound is the start’s f. Each new round begins at the start, with the lowest f that was cut off.", f)
	case traits.Rounds:
		return "Go depth first, and do not expand a node at the depth limit. The first limit is 0, and each new round begins at the start with a limit that is 1 higher."
	case traits.Frontier == solver.QueueFrontier:
		return "Always take the node that has waited longest."
	case traits.Frontier == solver.StackFrontier:
		return "Always take the first waiting child of the latest expansion that has one."
	case traits.Frontier != solver.PriorityFrontier:
		return r.Result.Algorithm.Summary()
	case traits.Priority == solver.PriorityH:
		return "Always take the waiting node with the lowest h. " + TieSentences[cmp.Or(r.Options.Ties, solver.LowH)]
	}
	return fmt.Sprintf("Always take the waiting node with the lowest %s. %s", f, TieSentences[cmp.Or(r.Options.Ties, solver.LowH)])
}

func HowToExpand(r *trace.Record) string {
	names := map[rune]string{'u': "up", 'd': "down", 'l': "left", 'r': "right"}
	var order []string
	for _, letter := range r.Options.Value(solver.OrderRule) {
		order = append(order, names[letter])
	}
	undoing := "Leave out the move that undoes the one before."
	if r.Options.Duplicates == solver.KeepAll {
		undoing = "Make even the move that undoes the one before."
	}
	return fmt.Sprintf("To expand a node, move the blank %s, in that order. %s", strings.Join(order, ", "), undoing)
}

func HowToDrop(r *trace.Record) string {
	switch rule := r.Options.Duplicates; {
	case r.PathOnly():
		return duplicateSentences[cmp.Or(rule, solver.TreeSearch)]
	case r.TwoSided() && r.Traits.Replaces:
		return "Drop a child whose board its own side has seen, unless its g is lower. Then it replaces the older node."
	case r.TwoSided():
		return "Drop a child whose board its own side has seen before."
	case r.Traits.Replaces && (rule == "" || rule == solver.GraphSearch):
		return "Drop a child whose board you have seen before, unless its g is lower. Then it replaces the older node."
	}
	return duplicateSentences[cmp.Or(r.Options.Duplicates, solver.GraphSearch)]
}

func HowToStop(r *trace.Record) string {
	switch {
	case r.StopsAtBound() && r.Options.Priority == solver.BAE:
		return "A board that both sides hold makes a path. Stop when the best path is no longer than the mean of the two lowest priorities, rounded up."
	case r.StopsAtBound():
		return "A board that both sides hold makes a path. Stop when the best path is no longer than the lowest priority."
	case r.TwoSided() && r.Options.Alternate == solver.ByNode:
		return "Stop when a side takes a node whose board the other side holds. That node does not count as expanded."
	case r.TwoSided():
		return "Stop as soon as you make a child whose board the other side holds."
	case r.Traits.Rounds:
		return "Make one child at a time, and stop when you reach the goal. The goal does not count as expanded."
	case r.Options.GoalTest == solver.OnGenerate:
		return "Stop as soon as you make a child that is the goal."
	}
	return "Stop when you take the goal, and not when you first make it. The goal does not count as expanded."
}
