package words

import (
	"cmp"
	"fmt"
	"strings"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// TieSentences tell a student how each rule breaks a tie.
var TieSentences = map[solver.Ties]string{
	solver.LowH:   "Break a tie by the lower h, and then take the newest.",
	solver.Oldest: "In a tie, take the oldest.",
	solver.Newest: "In a tie, take the newest.",
	solver.LowBoard: "In a tie, take the board that comes first in dictionary order, with the blank as 0, " +
		"and then the oldest.",
	solver.LowG: "Break a tie by the lower g, then by the boards’ dictionary order with the blank as 0, " +
		"and then take the oldest.",
	solver.PythonHeap: "In a tie, take what Python’s heapq gives when it compares only priorities.",
	solver.JavaHeap:   "In a tie, take what Java’s PriorityQueue gives when it compares only priorities.",
}

var duplicateSentences = map[solver.Duplicates]string{
	solver.GraphSearch: "Drop a child whose board you have seen before.",
	solver.TreeSearch:  "Keep every child, even if you have seen its board before.",
	solver.FirstSeen:   "Drop a child whose board you have seen before, even if its g is lower.",
	solver.Closed: "Drop a child only if its board has been expanded. " +
		"Skip a node whose board was expanded while it waited.",
	solver.ClosedAgain: "Drop a child only if its board has been expanded. " +
		"Expand a node even if its board was expanded while it waited.",
	solver.OnPath:  "Drop a child only if its board is on its own path.",
	solver.KeepAll: "Keep every child, even if you have seen its board before.",
}

// HowToValue tells a student what a node's g and h are.
func HowToValue(r *trace.Record) string {
	g := "A node’s g is the number of moves from"
	if r.Puzzle.Cost == model.TileCost {
		g = TileCosts + " A node’s g is the cost of the moves from"
	}
	if r.TwoSided() {
		g = "Grow one tree from the start and one from the goal. " + g + " its root."
	} else {
		g += " the start."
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
	if WeighsTiles(r.Puzzle.Cost, r.Result.Heuristic) {
		h += " Multiply each tile’s share by its number."
	}
	if r.TwoSided() {
		h += " Each side estimates the way to the other’s root."
	}
	return g + " " + h
}

// WeighsTiles reports whether a heuristic multiplies each tile's share by its number.
func WeighsTiles(cost model.Cost, h solver.Heuristic) bool {
	_, isFormula := h.Formula()
	return cost == model.TileCost && !isFormula && h != solver.Zero
}

// HowToTake tells a student which node goes next.
func HowToTake(r *trace.Record) string {
	take, _ := narratorOf(r.Traits).byHand(r)
	return take
}

// HowToExpand tells a student how to make a node's children.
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

// HowToDrop tells a student which children are duplicates.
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

// HowToStop tells a student when the search is over.
func HowToStop(r *trace.Record) string {
	_, stop := narratorOf(r.Traits).byHand(r)
	return stop
}
