package practice

import (
	"fmt"
	"slices"
	"strings"

	"slidewise/solver"
	"slidewise/ui/internal/feature/practice/exercise"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// Feedback says why an answer is right or wrong, from the facts of its step.
func Feedback(a *exercise.Attempt, v exercise.Verdict) string {
	switch {
	case v.Ask == exercise.AskSide:
		return words.WhyTaken(v.Record().At(v.Step))
	case v.Ask == exercise.AskNode && v.Fault == exercise.NoFault:
		return whyPicked(a, v)
	case v.Ask == exercise.AskNode:
		return whyNotPicked(v)
	case v.Ask == exercise.AskH:
		return whyThisH(v)
	case v.Ask == exercise.AskStop && v.Child.Kind != solver.Met:
		return fmt.Sprintf("The other side holds no child of %s, so the search goes on.", words.NodeName(v.Taken()))
	}
	return whyThisFate(v)
}

func whyPicked(a *exercise.Attempt, v exercise.Verdict) string {
	r, id := v.Record(), v.Taken()
	name, others := words.NodeName(id), slices.DeleteFunc(v.Tied(), func(other trace.ID) bool { return other == id })
	switch {
	case id == r.Goal():
		return "Node " + name + " is taken, and it is the goal."
	case len(others) > 0 && !a.FixedTies:
		return fmt.Sprintf("Node %s is taken. It ties with %s at %s = %g, and the search goes on from %s.", name,
			nodeNames(others), words.PriorityName(r.Traits), r.Node(id).Priority, name)
	}
	return "Node " + name + " is taken. " + words.WhyTaken(r.At(v.Step))
}

func nodeNames(ids []trace.ID) string {
	var names []string
	for _, id := range slices.Sorted(slices.Values(ids)) {
		names = append(names, words.NodeName(id))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return names[0]
}

func whyNotPicked(v exercise.Verdict) string {
	r, id := v.Record(), trace.ID(v.Answer)
	name, node, better, best := words.NodeName(id), r.Node(id), words.NodeName(v.Taken()), r.Node(v.Taken())
	switch {
	case v.Fault == exercise.NotWaiting && v.Frame().State(id) == trace.Replaced:
		return "Node " + name + " no longer waits: a shorter path to its board replaced it."
	case v.Fault == exercise.NotWaiting:
		return "Node " + name + " has already been expanded. Only a waiting node can be taken."
	case v.Fault == exercise.OtherSide:
		sides := [...]string{solver.FromStart: "start", solver.FromGoal: "goal"}
		return fmt.Sprintf("Node %s is on the %s’s side, but the %s’s side has to finish its layer %d first.", name,
			sides[node.Side], sides[best.Side], best.G)
	case v.Fault == exercise.LosesTie:
		return fmt.Sprintf("Node %s ties with %s at %s = %g, but this exercise fixes the tie-break. %s", name, better,
			words.PriorityName(r.Traits), node.Priority, whyTieLost(v))
	case r.Traits.Frontier == solver.QueueFrontier:
		return fmt.Sprintf("Node %s is in layer %d, and %s still waits in layer %d. A layer is finished before the next begins.", name, node.G, better, best.G)
	case r.Traits.Frontier == solver.StackFrontier:
		return fmt.Sprintf("Node %s is a child of %s, but %s was expanded later, and its child %s still waits.", name,
			words.NodeName(node.Parent), words.NodeName(best.Parent), better)
	case r.Board(id) == r.Puzzle.Goal:
		return fmt.Sprintf("Node %s is the goal, but it must wait its turn: it has %s, and %s has %g.", name,
			words.PriorityWorking(r, id), better, best.Priority)
	}
	return fmt.Sprintf("Node %s has %s, and %s has %g. The lowest %s goes first.", name, words.PriorityWorking(r, id),
		better, best.Priority, words.PriorityName(r.Traits))
}

func whyTieLost(v exercise.Verdict) string {
	r, id := v.Record(), trace.ID(v.Answer)
	better, best := words.NodeName(v.Taken()), r.Node(v.Taken())
	switch {
	case r.Traits.Frontier != solver.PriorityFrontier:
		return better + " was made earlier, so it goes first."
	case r.Options.Ties != "" && r.Options.Ties != solver.LowH:
		return words.TieSentences[r.Options.Ties]
	case best.H < r.Node(id).H:
		return fmt.Sprintf("%s has the lower h: %g against %g.", better, best.H, r.Node(id).H)
	}
	return fmt.Sprintf("Both have h = %g, and %s is newer.", best.H, better)
}

func whyThisH(v exercise.Verdict) string {
	board, countsTiles := v.Board(), v.Record().Result.Heuristic == solver.Misplaced
	var tiles, shares []string
	for tile := 1; tile < board.Size().Cells(); tile++ {
		if share := v.Working.Shares[board.Cell(tile)]; share > 0 {
			tiles, shares = append(tiles, words.Number(tile)), append(shares, fmt.Sprintf("tile %d adds %g", tile, share))
		}
	}
	away := "The tiles out of place are: " + strings.Join(tiles, ", ") + "."
	switch {
	case len(tiles) == 0 && v.Fault == exercise.NoFault:
		return "h = 0: every tile is in its place."
	case v.Fault == exercise.NoFault && countsTiles:
		return fmt.Sprintf("h = %d. %s", v.Answer, away)
	case v.Fault == exercise.NoFault:
		return fmt.Sprintf("h = %d: %s.", v.Answer, strings.Join(shares, ", "))
	case v.Fault == exercise.CountedBlank:
		return fmt.Sprintf("You get %d if you count the blank. It is not a tile, so leave it out.", v.Answer)
	case v.Fault == exercise.CountedTiles:
		return fmt.Sprintf("%d is how many tiles are out of place. Add up how far each one has to go.", v.Answer)
	case v.Fault == exercise.CountedDistances:
		return fmt.Sprintf("%d is how far the tiles have to go. Here each tile out of place counts only 1.", v.Answer)
	case v.Fault == exercise.GaveF:
		return fmt.Sprintf("%d is g + h, which is f. Leave out g, which is %d.", v.Answer, v.Child.G)
	case len(tiles) == 0:
		return fmt.Sprintf("h is not %d: every tile is in its place.", v.Answer)
	case countsTiles:
		return fmt.Sprintf("h is not %d. %s", v.Answer, away)
	}
	return fmt.Sprintf("h is not %d: %s.", v.Answer, strings.Join(shares, ", "))
}

// whyThisFate states the facts that settle a child's fate, which also refute any other.
func whyThisFate(v exercise.Verdict) string {
	r, child := v.Record(), v.Child
	if child.Kind == solver.Kept {
		if v.Fault == exercise.NoFault {
			return fmt.Sprintf("That child’s board was new, so it waits as node %s.", words.NodeName(child.Node))
		}
		switch solver.EventKind(v.Answer) {
		case solver.Met:
			return "No node of the other side has this board, so the sides have not met."
		case solver.Replaced:
			return "No node has this board yet, so there is none to replace."
		}
		return "No node has this board yet. Only a duplicate is dropped, however poor a child looks."
	}
	name, g := words.NodeName(child.Other), r.Node(child.Other).G
	switch {
	case child.Kind == solver.Met:
		return fmt.Sprintf("The other side holds the same board, as %s. The sides meet there, and the search stops.", name)
	case child.Kind == solver.Replaced:
		return fmt.Sprintf("Node %s has the same board at g = %d. That child’s g is %d, which is lower, so it replaces %s.",
			name, g, child.G, name)
	case r.TwoSided():
		return fmt.Sprintf("Node %s has the same board, but on the same side. The sides have not met, and that child is dropped.", name)
	case r.Traits.Replaces:
		return fmt.Sprintf("Node %s has the same board at g = %d. That child’s g is %d, which is no lower, so it is dropped.", name, g, child.G)
	}
	return "Node " + name + " already has the same board, so that child is dropped."
}
