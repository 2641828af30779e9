package trace

import (
	"fmt"
	"strings"

	"slidewise/solver"
	"slidewise/ui/internal/words"
)

// Caption names a step.
func (f *Frame) Caption() string {
	_, met := f.Met()
	switch {
	case !f.Closing():
		return fmt.Sprintf("Expansion %s of %s", words.Number(f.Step), words.Number(f.Expansions()))
	case met:
		return "The sides meet here"
	case f.goal != None:
		return "The goal is reached"
	}
	return "End of the record"
}

// Sentence says why this step's node was taken, and what came of its children.
func (f *Frame) Sentence() string {
	switch {
	case f.Closing():
		return f.closing()
	case f.Step > 0 && f.Deepens():
		return f.why() + " " + f.descent()
	case f.Step > 0:
		return f.why() + " " + f.fates()
	case f.Result.Bidirectional():
		return "The start and the goal both wait, each as the root of its own tree."
	case f.Deepens() && f.Informed():
		return fmt.Sprintf("The first bound is the start’s own f: %s.", f.Sum(0, " "))
	case f.Deepens():
		return "Round 1 has a depth limit of 0, so it only tests the start, which is not the goal."
	case f.Informed():
		return fmt.Sprintf("Only the start is waiting, with %s.", f.working(0))
	}
	return "Only the start is waiting."
}

func (f *Frame) working(id ID) string {
	if f.Key() == "h" {
		return f.Sum(id, " ")
	}
	return "f = " + f.Sum(id, " ")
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

// descent tells what iterative deepening produces between this expansion and the next.
func (f *Frame) descent() string {
	cutOff, onward := 0, "That ends the round."
	for id := f.steps[f.Step-1].nodes; id < f.steps[f.Step].nodes; id++ {
		switch node := &f.nodes[id]; {
		case node.Parent == None:
		case node.cutOff:
			cutOff++
		case node.Parent == f.InHand():
			onward = fmt.Sprintf("It goes on by moving the blank %v.", node.Move)
		default:
			onward = fmt.Sprintf("It backs up to depth %d, and tries %v.", node.G-1, node.Move)
		}
	}
	if cutOff == 0 {
		return onward
	}
	return fmt.Sprintf("%s cut off. %s", words.Count(cutOff, "board"), onward)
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
	}
	verb, proof := "takes", "Every board nearer the start has been tested, so no path is shorter."
	if f.Deepens() || f.Options.GoalTest == solver.OnGenerate {
		verb = "produces"
	}
	switch {
	case !result.Optimal:
		proof = "This search does not promise that no path is shorter."
	case f.BestFirst():
		proof = "Nothing waiting has a lower f, and h never overestimates, so no path is shorter."
	case f.Informed():
		proof = "No lower bound reached it, and h never overestimates, so no path is shorter."
	}
	return fmt.Sprintf("%s %s the goal, at %s. %s", result.Algorithm.Name(), verb, length, proof)
}

// WhyStopIsSafe proves that the path through the meeting is a shortest one. The sides must have met.
func (f *Frame) WhyStopIsSafe() string {
	joint, _ := f.Meeting()
	if joint.Twins {
		return "a shorter path would have two neighbouring boards already taken, one by each side, and the search would have stopped on the second of them."
	}
	var whole [2]int32 // the deepest layer that each side had finished making
	whole[joint.Side], whole[1-joint.Side] = f.nodes[joint.Near].G, f.nodes[joint.Far].G
	return fmt.Sprintf("the finished layers show that no board is both within %s of the start and within %d of the goal, so no path has %s or fewer. This one has %d.",
		words.Count(whole[0], "move"), whole[1], words.Count(whole[0]+whole[1], "move"), whole[0]+whole[1]+1)
}

// Fate says what has become of a node.
func (f *Frame) Fate(id ID) string {
	switch state := f.State(id); {
	case state == Waiting:
		return "It is waiting."
	case state == Replaced:
		return "A shorter path replaced it."
	case state == CutOff:
		return fmt.Sprintf("The %s cut it off.", f.BoundName())
	case id == f.goal && f.joint != nil:
		return "Both sides hold it."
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
	if f.Result.Algorithm == solver.AStar {
		holder += fmt.Sprintf(", g %d", f.nodes[child.Other].G)
	}
	return holder
}
