package practice

import (
	"fmt"

	"slidewise/solver"
	"slidewise/ui/internal/feature/practice/exercise"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

func (a searchAsker) whyTaken(step int) string {
	id := a.Current(step)
	name, node := a.name(id), a.Node(id)
	why := name + " has waited longest: first in, first out."
	switch {
	case a.TwoSided() && a.BeginsStage(step):
		waiting := a.waitingBySide(step)
		why = fmt.Sprintf("The %s’s side begins a layer, with %d waiting against %d. %s is its oldest node.",
			sideNames[node.Side], waiting[node.Side], waiting[1-node.Side], name)
	case a.TwoSided():
		why = fmt.Sprintf("The %s’s side goes on with its layer. %s is its oldest node.", sideNames[node.Side], name)
	case a.Traits.Frontier == solver.StackFrontier:
		why = fmt.Sprintf("%s is the first waiting child of %s, the latest expansion that has one.",
			name, a.name(node.Parent))
	case a.byPriority() && len(exercise.Tied(a.Record, step)) > 1:
		why = fmt.Sprintf("%s has %s. None is lower, and it wins the tie.", name, words.PriorityWorking(a.Record, id))
	case a.byPriority():
		why = fmt.Sprintf("%s has %s, which is the lowest.", name, words.PriorityWorking(a.Record, id))
	}
	if id == a.Goal() {
		why += " It is the goal, so the search stops."
	}
	return why
}

func (a searchAsker) whyNotTaken(step int, id trace.ID) string {
	name, node, better, best := a.name(id), a.Node(id), a.name(a.Current(step)), a.Node(a.Current(step))
	switch waiting := a.waitingBySide(step); {
	case node.Side != best.Side && a.BeginsStage(step) && waiting[0] == waiting[1]:
		return fmt.Sprintf("%s is on the goal’s side. Both have %d waiting, and a tie goes to the start’s.",
			name, waiting[0])
	case node.Side != best.Side && a.BeginsStage(step):
		return fmt.Sprintf("%s is on the %s’s side, which has %d waiting against %d, so it is the %s’s turn.",
			name, sideNames[node.Side], waiting[node.Side], waiting[best.Side], sideNames[best.Side])
	case node.Side != best.Side:
		return fmt.Sprintf("%s is on the %s’s side, but the %s’s side has to finish its layer %d first.",
			name, sideNames[node.Side], sideNames[best.Side], best.Depth)
	case a.byPriority() && node.Priority == best.Priority:
		return fmt.Sprintf("%s ties with %s at %s = %g. %s",
			name, better, words.PriorityName(a.Traits), node.Priority, a.tieBreak())
	case a.byPriority() && a.Board(id) == a.Puzzle.Goal:
		return fmt.Sprintf("%s is the goal, but it must wait its turn: it has %s, and %s has %g.",
			name, words.PriorityWorking(a.Record, id), better, best.Priority)
	case a.byPriority():
		return fmt.Sprintf("%s has %s, and %s has %g. The lowest %s goes first.",
			name, words.PriorityWorking(a.Record, id), better, best.Priority, words.PriorityName(a.Traits))
	case node.Parent == best.Parent:
		return fmt.Sprintf("%s and %s are siblings, but %s was made first, so it goes first.", name, better, better)
	case a.Traits.Frontier == solver.StackFrontier:
		return fmt.Sprintf("%s is a child of %s, but %s was expanded later, and its child %s still waits.",
			name, a.name(node.Parent), a.name(best.Parent), better)
	case node.Depth > best.Depth:
		return fmt.Sprintf("%s is in layer %d, and %s still waits in layer %d. "+
			"A layer is finished before the next begins.",
			name, node.Depth, better, best.Depth)
	}
	return fmt.Sprintf("%s was expanded before %s, so its child %s has waited longer than %s. First in, first out.",
		a.name(best.Parent), a.name(node.Parent), better, name)
}
