package words

import (
	"fmt"
	"math"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// bestMeetingNarrator tells a search from both ends that goes on until no path can beat its best meeting.
type bestMeetingNarrator struct{ frontierNarrator }

func (bestMeetingNarrator) pseudocode(r *trace.Record) []CodeLine {
	code := []CodeLine{
		{0, "give start and goal a frontier each", trace.StartLine},
		{0, "repeat", trace.NoLine},
		{1, "take the lowest " + ranking(r), trace.TakeLine},
		{1, "for each child", trace.NoLine},
	}
	return append(append(code, keepCheaperCode...),
		CodeLine{2, "if both hold it, note a meeting", trace.MeetLine},
		CodeLine{0, "until bound ≥ best meeting", trace.TestLine})
}

func (bestMeetingNarrator) byHand(r *trace.Record) (take, stop string) {
	priority, bound := "the greater of g + h and 2g", "the lowest priority"
	if r.Options.Priority == solver.BAE {
		priority = "2g + h, less the estimate back to its own root"
		bound = "the mean of the two lowest priorities, rounded up"
	}
	return "A node’s priority is " + priority + ". Take the lowest priority of both sides. " +
			"In a tie, take the start’s side, then the lower h, then the newest.",
		"A board that both sides hold makes a path. Stop when the best path is no longer than " + bound + "."
}

func (n bestMeetingNarrator) step(f *trace.Frame) string {
	return n.whyTaken(f) + " " + meetingOrChildren(f)
}

func (n bestMeetingNarrator) substep(f *trace.Frame) string {
	if f.Substep().Line == trace.TestLine {
		return EndsVerdict(f, f.Frontiers())
	}
	return n.frontierNarrator.substep(f)
}

var (
	sideNames = [...]string{solver.FromStart: "start", solver.FromGoal: "goal"}
	rankings  = map[string]string{string(solver.MM): "max(g + h, 2g)", string(solver.BAE): "2g + h − h back"}
)

// ranking is the formula of a bidirectional A*'s priority.
func ranking(record *trace.Record) string { return rankings[record.Options.Rule(solver.PriorityRule)] }

// RankingSum works out a priority of bidirectional A*, as "max(3+2, 6) = 6" or "6+2−3 = 5".
func RankingSum(record *trace.Record, id trace.ID) string {
	node := record.Node(id)
	if record.Options.Priority == solver.BAE {
		back := math.Abs(math.Round(1000*(float64(2*node.G)+node.H-node.Priority))) / 1000
		return fmt.Sprintf("2·%d+%g−%g = %g", node.G, node.H, back, node.Priority)
	}
	return fmt.Sprintf("max(%d+%g, %d) = %g", node.G, node.H, 2*node.G, node.Priority)
}

func endValues(f *trace.Frame, id trace.ID) string {
	node := f.Node(id)
	return fmt.Sprintf("g = %s from the %s, h = %g estimated to the %s, priority %s",
		Count(node.G, "move"), sideNames[node.Side], node.H, sideNames[1-node.Side], RankingSum(f.Record, id))
}

func (bestMeetingNarrator) opening(f *trace.Frame) string {
	return fmt.Sprintf("The start and the goal both wait, each with an h towards the other. The lowest priority, %s, "+
		"goes first.", ranking(f.Record))
}

// whyTaken says why it is the turn of the side whose node is in hand. Its expansion leaves the other side as it was.
func (bestMeetingNarrator) whyTaken(f *trace.Frame) string {
	node := f.Node(f.CurrentNode())
	other := f.Frontiers().Least[1-node.Side]
	if other == node.Priority {
		return fmt.Sprintf("Both sides’ least priority is %g, and on a tie the start’s side goes.", other)
	}
	return fmt.Sprintf("The %s’s side has the lower priority (%g against %g), so it takes this board.",
		sideNames[node.Side], node.Priority, other)
}

// meetingOrChildren tells of a meeting that a step finds, or else of its children.
func meetingOrChildren(f *trace.Frame) string {
	meetings := f.Meetings()
	if len(meetings) == 0 || meetings[len(meetings)-1].Step != f.Step {
		return children(f)
	}
	length := meetings[len(meetings)-1].Length
	switch {
	case meetings[0].Step != f.Step:
		return fmt.Sprintf("A child makes a better meeting, of %s.", Count(length, "move"))
	case f.Frontiers().Bound < length:
		return fmt.Sprintf("The sides meet on a child, at %s, but a shorter path may remain.", Count(length, "move"))
	}
	return fmt.Sprintf("The sides meet on a child, at %s.", Count(length, "move"))
}

func (bestMeetingNarrator) success(f *trace.Frame) string {
	fromStart, length := f.Result.Meeting, len(f.Result.Moves)
	joined := fmt.Sprintf("The halves of the best meeting join: %s from the start and %d from the goal make %s.",
		Count(fromStart, "move"), length-fromStart, Count(length, "move"))
	if first := f.Meetings()[0].Length; first > length {
		return fmt.Sprintf("%s The first meeting had %d.", joined, first)
	}
	return joined
}

// EndsBound says how the two least priorities make the bound.
func EndsBound(f *trace.Frame, s trace.Frontiers) string {
	how := fmt.Sprintf("the lower of %g and %g", s.Least[0], s.Least[1])
	exact := min(s.Least[0], s.Least[1])
	if f.Options.Priority == solver.BAE {
		how, exact = fmt.Sprintf("the mean of %g and %g", s.Least[0], s.Least[1]), (s.Least[0]+s.Least[1])/2
	}
	if exact != float64(s.Bound) {
		return fmt.Sprintf("Bound %d: %s, rounded up", s.Bound, how)
	}
	return fmt.Sprintf("Bound %d: %s", s.Bound, how)
}

// EndsVerdict says whether the search may stop.
func EndsVerdict(f *trace.Frame, s trace.Frontiers) string {
	meetings := f.Meetings()
	if len(meetings) == 0 {
		return "The search ends when the bound reaches the best meeting."
	}
	if best := meetings[len(meetings)-1].Length; s.Bound < best {
		return fmt.Sprintf("Not the end yet: the bound is under %d, so a shorter path may remain.", best)
	}
	return "The bound has reached the best meeting, so the search ends."
}

func whyEndsMayStop(f *trace.Frame) string {
	const shared = "Stopping is safe: a shorter path would still have a board waiting on each side"
	length := len(f.Result.Moves)
	switch {
	case !f.Result.Optimal:
		return "The bound holds only if h never overestimates, in either direction. That is not known of this h, " +
			"so a shorter path may exist."
	case f.Options.Priority == solver.BAE:
		return fmt.Sprintf("%s. Since h is consistent, the mean of their priorities would be at most its length, "+
			"and so the bound would be under %d.", shared, length)
	}
	return fmt.Sprintf("%s. One of them would be at most halfway along it, with both g + h and 2g under %d. "+
		"No such board waits.", shared, length)
}

// legend says how to read the picture of a bidirectional A*.
func (bestMeetingNarrator) legend(f *trace.Frame) string {
	text := fmt.Sprintf("Priority: %s, where h looks to the other end.", ranking(f.Record))
	if f.Options.Priority == solver.BAE {
		text = fmt.Sprintf("Priority: %s, where h looks to the other end and h back to the side’s own.",
			ranking(f.Record))
	}
	return text + " Numbered: expanded. Dashed: waiting."
}
