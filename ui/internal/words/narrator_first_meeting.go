package words

import (
	"fmt"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// firstMeetingNarrator tells a search from both ends that stops as soon as its sides meet.
type firstMeetingNarrator struct{ frontierNarrator }

func (firstMeetingNarrator) pseudocode(r *trace.Record) []CodeLine {
	if r.Options.Alternate == solver.ByNode {
		return nodeByNodeCode
	}
	return layerByLayerCode
}

var layerByLayerCode = []CodeLine{
	{0, "give start and goal a frontier each", trace.StartLine},
	{0, "repeat, on the smaller frontier", trace.NoLine},
	{1, "take each node of its layer", trace.TakeLine},
	{2, "for each child", trace.NoLine},
	{3, "if the other side has it, stop", trace.MeetLine},
	{3, "if this side has it, drop it", trace.DropLine},
	{3, "else put it in the frontier", trace.KeepLine},
}

var nodeByNodeCode = []CodeLine{
	{0, "give start and goal a frontier each", trace.StartLine},
	{0, "repeat, on each side in turn", trace.NoLine},
	{1, "take the oldest node", trace.TakeLine},
	{1, "if the other side has it, stop", trace.TestLine},
	{1, "for each child", trace.NoLine},
	{2, "if this side has it, drop it", trace.DropLine},
	{2, "else put it in the frontier", trace.KeepLine},
}

func (firstMeetingNarrator) byHand(r *trace.Record) (take, stop string) {
	if r.Options.Alternate == solver.ByNode {
		return "The sides take turns, the start’s first. Each takes its oldest waiting node.",
			"Stop when a side takes a node whose board the other side holds. That node does not count as expanded."
	}
	return "Expand a whole layer, oldest node first, on the side with fewer nodes waiting. " +
			"In a tie, the start’s side goes.",
		"Stop as soon as you make a child whose board the other side holds."
}

func (firstMeetingNarrator) opening(*trace.Frame) string {
	return "The start and the goal both wait, each as the root of its own tree."
}

func (n firstMeetingNarrator) substep(f *trace.Frame) string {
	if f.Substep().Line == trace.TestLine {
		return "The other side does not hold this board, so it will be expanded."
	}
	return n.frontierNarrator.substep(f)
}

func (firstMeetingNarrator) success(f *trace.Frame) string {
	fromStart, length := f.Result.Meeting, len(f.Result.Moves)
	text := fmt.Sprintf("The halves join: %s from the start and %d from the goal make %s, the fewest possible.",
		Count(fromStart, "move"), length-fromStart, Count(length, "move"))
	if f.Puzzle.Cost == model.TileCost {
		text += fmt.Sprintf(" They cost %s, which need not be the least.", Number(f.Result.Cost))
	}
	return text
}

// whyTaken says why it is the turn of the side whose node is in hand.
func (firstMeetingNarrator) whyTaken(f *trace.Frame) string {
	node := f.Node(f.CurrentNode())
	side := [...]string{solver.FromStart: "The start’s side", solver.FromGoal: "The goal’s side"}[node.Side]
	own, other := len(f.Layers(node.Side)[node.Depth]), 0
	for _, layer := range f.Depths[1-node.Side] {
		other += layer.Waiting
	}
	switch {
	case f.Options.Alternate == solver.ByNode:
		return fmt.Sprintf("%s has its turn, and takes the board that has waited longest, in layer %d.", side, node.Depth)
	case !f.BeginsStage(f.Step):
		return fmt.Sprintf("%s takes the next board of layer %d, since it finishes a layer once begun.", side, node.Depth)
	case own == other:
		return fmt.Sprintf("Both frontiers hold %s, and on a tie the start’s side goes: it begins layer %d.",
			Count(own, "board"), node.Depth)
	}
	return fmt.Sprintf("%s has the smaller frontier (%s against %s), so it begins its layer %d.",
		side, Number(own), Number(other), node.Depth)
}

// WhyStopIsSafe proves that the path through the meeting is a shortest one. The sides must have met.
func WhyStopIsSafe(f *trace.Frame) string {
	if f.StopsAtBound() {
		return whyEndsMayStop(f)
	}
	meeting, _ := f.Meeting()
	if meeting.Twins {
		return "Stopping is safe: a shorter path would have two neighbouring boards already taken, one by each side, " +
			"and the search would have stopped on the second of them."
	}
	var finished [2]int32 // the deepest layer that each side had finished making
	finished[meeting.Side], finished[1-meeting.Side] = f.Node(meeting.Near).Depth, f.Node(meeting.Far).Depth
	fromStart, fromGoal := finished[solver.FromStart], finished[solver.FromGoal]
	return fmt.Sprintf("Stopping is safe: the finished layers show that no board is both within %s of the start and within %d of the goal, so no path has %s or fewer. This one has %d.",
		Count(fromStart, "move"), fromGoal, Count(fromStart+fromGoal, "move"), fromStart+fromGoal+1)
}
