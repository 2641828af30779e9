package words

import (
	"fmt"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// CodeLine is a line of pseudocode.
type CodeLine struct {
	Indent int
	Text   string
	Does   trace.Line
}

// Pseudocode writes out a search's algorithm under its rules, in lines short enough for a narrow column.
func Pseudocode(r *trace.Record) []CodeLine {
	switch {
	case r.Traits.Climbs:
		return climbCode
	case r.Traits.BacksUp:
		return recursionCode
	case r.Traits.Rounds:
		return roundsCode(r)
	case r.StopsAtBound():
		return bothEndsCode(r)
	case r.TwoSided() && r.TestsOnTaking():
		return nodeByNodeCode
	case r.TwoSided():
		return layerByLayerCode
	}
	return frontierCode(r)
}

// dropTests ask whether a child is dropped. A rule that is not here drops none.
var dropTests = map[solver.Duplicates]string{
	solver.GraphSearch: "if it is known, drop it",
	solver.FirstSeen:   "if it is known, drop it",
	solver.Closed:      "if it is closed, drop it",
	solver.ClosedAgain: "if it is closed, drop it",
	solver.OnPath:      "if it is on its own path, drop it",
}

func duplicatesOf(r *trace.Record) solver.Duplicates {
	if r.PathOnly() && !r.Options.Algorithm.Follows(solver.DuplicatesRule) { // it has no table in which to know a board
		return solver.TreeSearch
	}
	return solver.Duplicates(r.Options.Value(solver.DuplicatesRule))
}

// eachChild heads the loop over the children. It mentions the undoing move where no other line would drop it.
func eachChild(r *trace.Record) CodeLine {
	if duplicatesOf(r) == solver.TreeSearch {
		return CodeLine{1, "for each child but the way back", trace.NoLine}
	}
	return CodeLine{1, "for each child", trace.NoLine}
}

func frontierCode(r *trace.Record) []CodeLine {
	take := "take the node with the lowest " + PriorityName(r.Traits)
	switch {
	case r.Traits.Frontier == solver.QueueFrontier:
		take = "take the oldest node"
	case r.Traits.Frontier == solver.StackFrontier:
		take = "take the top node of the stack"
	case weightFactor(r) != "":
		take = fmt.Sprintf("take the lowest f = g + %sh", weightFactor(r))
	}
	code := []CodeLine{{0, "put the start in the frontier", trace.StartLine}, {0, "repeat", trace.NoLine}, {1, take, trace.TakeLine}}
	rule := duplicatesOf(r)
	if rule == solver.Closed {
		code = append(code, CodeLine{1, "if it is closed, take another", trace.SkipLine})
	}
	if r.TestsOnTaking() {
		code = append(code, CodeLine{1, "if it is the goal, stop", trace.TestLine})
	}
	code = append(code, eachChild(r))
	switch test, drops := dropTests[rule]; {
	case rule == solver.GraphSearch && r.Traits.Replaces:
		code = append(code, keepCheaperCode...)
	case drops:
		code = append(code, CodeLine{2, test, trace.DropLine}, CodeLine{2, "else put it in the frontier", trace.KeepLine})
	default:
		code = append(code, CodeLine{2, "put it in the frontier", trace.KeepLine})
	}
	if !r.TestsOnTaking() {
		code = append(code, CodeLine{2, "if it is the goal, stop", trace.TestLine})
	}
	return code
}

var keepCheaperCode = []CodeLine{
	{2, "if it is new, put it in the frontier", trace.KeepLine},
	{2, "else if its g is lower, swap it in", trace.ReplaceLine},
	{2, "else drop it", trace.DropLine},
}

func roundsCode(r *trace.Record) []CodeLine {
	code := []CodeLine{{0, "for each limit 0, 1, 2, …", trace.StartLine}, {1, "visit the start", trace.RoundLine}}
	cutOff := []CodeLine{{2, "if it is at the limit and", trace.CutOffLine}, {3, "is not the goal, cut it off", trace.CutOffLine}}
	switch {
	case r.Traits.Limited:
		code = []CodeLine{{0, fmt.Sprintf("set the limit to %d", r.Options.Depth()), trace.StartLine}, {0, "visit the start", trace.RoundLine}}
	case r.Traits.Priority == solver.PriorityF:
		code = []CodeLine{
			{0, "set the bound to the start’s f", trace.StartLine},
			{0, "repeat", trace.NoLine},
			{1, "visit the start", trace.RoundLine},
			{1, "bound = the lowest f cut off", trace.NoLine},
		}
		cutOff = []CodeLine{{2, "if f is over the bound, cut it off", trace.CutOffLine}}
	}
	code = append(code, CodeLine{0, "to visit a node", trace.TakeLine}, CodeLine{1, "if it is the goal, stop", trace.TestLine}, eachChild(r))
	if test, drops := dropTests[duplicatesOf(r)]; drops {
		code = append(code, CodeLine{2, test, trace.DropLine})
	}
	return append(append(code, cutOff...), CodeLine{2, "else visit it", trace.KeepLine})
}

func bothEndsCode(r *trace.Record) []CodeLine {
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

var climbCode = []CodeLine{
	{0, "stand on the start", trace.StartLine},
	{0, "repeat", trace.NoLine},
	{1, "take the board you stand on", trace.TakeLine},
	{1, "if it is the goal, stop", trace.TestLine},
	{1, "for each child but the way back", trace.NoLine},
	{2, "work out its h", trace.KeepLine},
	{1, "if none has a lower h, give up", trace.StuckLine},
	{1, "else move to the lowest h", trace.ClimbLine},
}

var recursionCode = []CodeLine{
	{0, "visit the start, with no limit", trace.StartLine},
	{0, "to visit a node, with a limit", trace.TakeLine},
	{1, "if it is the goal, stop", trace.TestLine},
	{1, "for each child but the way back", trace.NoLine},
	{2, "f = max(g + h, the node’s f)", trace.KeepLine},
	{1, "while the best f is within the limit", trace.NoLine},
	{2, "visit the best child, with", trace.NoLine},
	{3, "min(limit, second best f)", trace.NoLine},
	{1, "forget them; back up the best f", trace.BackUpLine},
}
