package practice

import (
	"fmt"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

var fateNames = map[solver.EventKind]string{
	solver.Kept: "Keep it", solver.Dropped: "Drop it",
	solver.Replaced: "Replace the older node", solver.Met: "Stop the search",
}

// childrenToAsk returns a child for each fate but keeping, and up to as many that are kept though they look like a
// duplicate. So no one answer is a good guess.
func (a searchAsker) childrenToAsk(d *dealer) (asked []solver.Event) {
	var kept []solver.Event
	for step := a.First; step <= min(a.Last, a.Expansions()); step++ {
		for _, child := range a.Children(a.Current(step)) {
			switch {
			case child.Kind == solver.Kept && len(a.lookalikes(step, child)) > 1:
				kept = append(kept, child)
			case child.Kind == solver.Kept:
			case !slices.ContainsFunc(asked, func(other solver.Event) bool { return other.Kind == child.Kind }):
				asked = append(asked, child)
			}
		}
	}
	for _, at := range d.order(len(kept))[:min(len(kept), len(asked))] {
		asked = append(asked, kept[at])
	}
	return asked
}

func (a searchAsker) childBoard(child solver.Event) model.Board {
	board, _ := a.Board(child.Parent).Move(child.Move)
	return board
}

// lookalikes returns the few nodes seen so far whose boards are most like a child's, oldest first.
func (a searchAsker) lookalikes(step int, child solver.Event) (ids []trace.ID) {
	const most = 4
	board, frame, alike := a.childBoard(child), a.At(step-1), map[trace.ID]int{}
	for id := range trace.ID(a.Nodes()) {
		if state := frame.State(id); id == child.Parent || state != trace.Waiting && state != trace.Taken {
			continue
		}
		ids = append(ids, id)
		for cell, tile := range a.Board(id).Tiles() {
			if tile == board.Tile(cell) {
				alike[id]++
			}
		}
	}
	slices.SortStableFunc(ids, func(x, y trace.ID) int { return alike[y] - alike[x] })
	return slices.Sorted(slices.Values(ids[:min(most, len(ids))]))
}

func (a searchAsker) fate(step int, child solver.Event) Question {
	board := a.childBoard(child)
	card := func(board model.Board, name string, g int32, side solver.Side) Card {
		if a.TwoSided() {
			return Card{Board: board, Name: name, Notes: []string{sideNames[side] + "’s side"}}
		}
		return Card{Board: board, Name: name, Notes: []string{fmt.Sprint("g = ", g)}}
	}
	q := Question{
		Text:  words.Capital(searchName(a.Result.Algorithm)) + " has just made a child. What becomes of it?",
		Facts: "Beside it are the boards seen so far that are most like it.", Rule: words.HowToDrop(a.Record),
		Choices: []string{fateNames[solver.Kept], fateNames[solver.Dropped]},
		right:   fateNames[child.Kind], why: a.whyThisFate(child),
	}
	if a.Traits.Replaces {
		q.Choices = append(q.Choices, fateNames[solver.Replaced])
	}
	if a.TwoSided() {
		q.Choices, q.Rule = append(q.Choices, fateNames[solver.Met]), sentences(q.Rule, words.HowToStop(a.Record))
	} else { // courses differ on this, and no duplicate turns up while the rule is still stated
		q.Facts = sentences(q.Facts, "This is a graph search, which keeps one node for each board.")
	}
	q.whyNot = func(string) string { return q.why } // the facts that settle one fate refute the others
	q.Picture.Boards = []Card{card(board, "The child", child.G, child.Side)}
	q.Picture.Boards[0].Asked = true
	q.worked.Boards = slices.Clone(q.Picture.Boards)
	for _, id := range a.lookalikes(step, child) {
		seen := card(a.Board(id), a.name(id), a.Node(id).G, a.Node(id).Side)
		q.Picture.Boards = append(q.Picture.Boards, seen)
		seen.Marked = seen.Board == board
		q.worked.Boards = append(q.worked.Boards, seen)
	}
	return q
}

func (a searchAsker) whyThisFate(child solver.Event) string {
	if child.Kind == solver.Kept {
		return "No node has this board yet, so the child is kept. Only a duplicate is dropped."
	}
	name, g := a.name(child.Other), a.Node(child.Other).G
	switch {
	case child.Kind == solver.Met:
		return fmt.Sprintf("The other side holds the same board, as %s. The sides meet there, "+
			"and the search stops.", name)
	case child.Kind == solver.Replaced:
		return fmt.Sprintf("%s has the same board at g = %d. The child’s g is %d, which is lower, "+
			"so it replaces %[1]s.",
			name, g, child.G)
	case a.TwoSided():
		return name + " has the same board, but on the same side. The sides have not met, and the child is dropped."
	case a.Traits.Replaces:
		return fmt.Sprintf("%s has the same board at g = %d. The child’s g is %d, which is no lower, so it is dropped.",
			name, g, child.G)
	}
	return name + " already has the same board, so the child is dropped."
}
