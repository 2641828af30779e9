package trace

import (
	"fmt"
	"slices"
	"strings"

	"slidewise/solver"
	"slidewise/ui/internal/words"
)

// Caption names a step.
func (f *Frame) Caption() string {
	_, met := f.Met()
	switch {
	case !f.Closing():
		return fmt.Sprintf("Expansion %s of %s", words.Number(f.Step), words.Number(f.Result.Expanded))
	case f.goal != None:
		return "The goal is taken"
	case met:
		return "The sides meet here"
	}
	return "End of the record"
}

// Sentence says why this step's node was taken, and what came of its children.
func (f *Frame) Sentence() string {
	start := f.nodes[0]
	switch {
	case f.Closing():
		return f.closing()
	case f.Step > 0:
		return f.why() + " " + f.fates()
	case f.Result.Bidirectional():
		return "The start and the goal both wait, each as the root of its own tree."
	case f.Informed():
		return fmt.Sprintf("Only the start is waiting, with g + h = 0 + %d = %d.", start.H, start.H)
	}
	return "Only the start is waiting."
}

func (f *Frame) why() string {
	node, name := f.nodes[f.InHand()], f.Result.Algorithm.Name()
	beginsLayer := f.Jump(f.Step-1, 1) == f.Step
	switch {
	case f.Informed():
		return fmt.Sprintf("%s takes this board: %s.", name, f.whyLowest())
	case f.Result.Bidirectional() && beginsLayer:
		return f.whySide()
	case f.Result.Bidirectional():
		return fmt.Sprintf("%s takes the next board of layer %d, since it finishes a layer once begun.", sideName(node.Side), node.G)
	case f.Step == 1:
		return name + " takes the start, the only board waiting."
	case beginsLayer:
		return fmt.Sprintf("Layer %d is done, so %s takes the board that has waited longest in layer %d.", node.G-1, name, node.G)
	}
	return fmt.Sprintf("%s takes the board that has waited longest, in layer %d.", name, node.G)
}

// whyLowest names the rule that put the node in hand ahead of its rivals.
func (f *Frame) whyLowest() string {
	node := f.nodes[f.InHand()]
	sameF, sameH := 0, 0
	for _, id := range f.queue[slices.Index(f.queue, f.InHand())+1:] {
		rival := &f.nodes[id]
		if rival.F() != node.F() {
			break
		}
		if rival.stateAt(f.Step-1) == Waiting {
			if sameF++; rival.H == node.H {
				sameH++
			}
		}
	}
	sum := fmt.Sprintf("f = %d + %d = %d", node.G, node.H, node.F())
	switch {
	case f.Step == 1:
		return fmt.Sprintf("it is the only one waiting, with %s", sum)
	case sameF == 0:
		return fmt.Sprintf("its %s is the lowest of all that wait", sum)
	case sameH == 0:
		return fmt.Sprintf("%s share the lowest f, %d, and its h = %d is the lowest of them", words.Number(sameF+1), node.F(), node.H)
	}
	return fmt.Sprintf("%s share the lowest f, %d; it is the newest of the %s with the lowest h, %d",
		words.Number(sameF+1), node.F(), words.Number(sameH+1), node.H)
}

// whySide explains the step that begins a layer.
func (f *Frame) whySide() string {
	node := f.nodes[f.InHand()]
	own, other := f.layers[node.Side][node.G], 0
	for _, layer := range f.Depths[1-node.Side] {
		other += layer.Waiting
	}
	if own == other {
		return fmt.Sprintf("Both frontiers hold %s, and on a tie the start’s side goes: it begins layer %d.", words.Count(own, "board"), node.G)
	}
	return fmt.Sprintf("%s has the smaller frontier (%s against %s), so it begins its layer %d.",
		sideName(node.Side), words.Number(own), words.Number(other), node.G)
}

func sideName(side solver.Side) string {
	return [...]string{"The start’s side", "The goal’s side"}[side]
}

func (f *Frame) fates() string {
	var counts [solver.Reached]int
	for _, child := range f.Children(f.InHand()) {
		counts[child.Kind]++
	}
	var parts []string
	if n := counts[solver.Kept] + counts[solver.Replaced]; n > 0 {
		part := "keeps " + words.Count(n, "child")
		if counts[solver.Replaced] > 0 {
			part += fmt.Sprintf(" (%d replacing a longer path)", counts[solver.Replaced])
		}
		parts = append(parts, part)
	}
	if n := counts[solver.Dropped]; n > 0 {
		parts = append(parts, "drops "+words.Count(n, "duplicate"))
	}
	if counts[solver.Met] > 0 {
		parts = append(parts, "makes one that the other side holds")
	}
	return "It " + strings.Join(parts, " and ") + "."
}

func (f *Frame) closing() string {
	result, length := f.Result, words.Count(len(f.Result.Moves), "move")
	_, met := f.Met()
	switch {
	case f.Capped() && result.Status == solver.Solved:
		return fmt.Sprintf("The record holds the first %s of %s expansions. The search went on, and found %s.",
			words.Number(f.Expansions()), words.Number(result.Expanded), length)
	case f.Capped():
		return fmt.Sprintf("The record holds the first %s of %s expansions. The search went on, and was stopped before the goal.",
			words.Number(f.Expansions()), words.Number(result.Expanded))
	case result.Status != solver.Solved:
		return "The search was stopped here, before it reached the goal."
	case f.Expansions() == 0:
		return "The start is the goal, so nothing is expanded."
	case met:
		return fmt.Sprintf("The halves join: %s from the start and %d from the goal make %s, the fewest possible.",
			words.Count(result.Meeting, "move"), len(result.Moves)-result.Meeting, length)
	case f.Informed():
		return fmt.Sprintf("%s takes the goal, at %s. Nothing waiting has a lower f, and h never overestimates, so no path is shorter.", result.Algorithm.Name(), length)
	}
	return fmt.Sprintf("%s takes the goal, at %s. Every board nearer the start has been taken, so no path is shorter.", result.Algorithm.Name(), length)
}

// WhyStopIsSafe proves, from the layers that both sides had finished, that the path through the meeting is a shortest one. The sides must have met.
func (f *Frame) WhyStopIsSafe() string {
	meeting, _ := f.Meeting()
	var whole [2]int32 // the deepest layer that each side had finished making
	whole[meeting.Side], whole[1-meeting.Side] = meeting.G-1, f.nodes[meeting.Other].G
	return fmt.Sprintf("no board is both within %s of the start and within %d of the goal, so no path has %s or fewer. This one has %d.",
		words.Count(whole[0], "move"), whole[1], words.Count(whole[0]+whole[1], "move"), whole[0]+whole[1]+1)
}

// Fate says what has become of a node.
func (f *Frame) Fate(id ID) string {
	switch state := f.State(id); {
	case state == Waiting:
		return "It is waiting."
	case state == Replaced:
		return "A shorter path replaced it."
	case id == f.goal:
		return "It is the goal."
	}
	return fmt.Sprintf("It was expansion %s.", words.Number(f.Order(id)))
}

// WhyDropped says in a few words which node already had a dropped child's board.
func (f *Frame) WhyDropped(child solver.Event) string {
	holder := "already waiting"
	if f.Expanded(child.Other) {
		holder = "seen as #" + words.Number(f.Order(child.Other))
	}
	if f.Informed() {
		holder += fmt.Sprintf(", g %d", f.nodes[child.Other].G)
	}
	return holder
}
