package words

import (
	"fmt"
	"math"
	"strings"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// NodeName letters the nodes in the order in which they were made: A to Z, then AA, AB and so on.
func NodeName(id trace.ID) string {
	letter := string('A' + id%26)
	if id < 26 {
		return letter
	}
	return NodeName(id/26-1) + letter
}

// StepTable writes the rows of a search's step table.
type StepTable struct {
	*trace.Record
	// WithBoards spells out each board, for a reader who has no tree to find its letter in.
	WithBoards bool
	// MostNames, unless 0, cuts each list to so many:
	// the head of the frontier, and the end of the closed list or the path.
	MostNames int
	// Unsorted says that the frames hide their future, and so the order of their frontiers.
	Unsorted bool
	Notation Notation
}

// Headings names the columns. It leaves out those that the search has no use for.
func (t StepTable) Headings() []string {
	headings := []string{"Step", "Node taken", fmt.Sprintf("Children (%s)", t.Formula())}
	frontier := "Frontier (next first)"
	if t.Unsorted {
		frontier = "Frontier (unsorted)"
	}
	switch {
	case t.PathOnly():
		return append(headings, "Path")
	case t.KeepsClosedList():
		return append(headings, frontier, "Closed list")
	}
	return append(headings, frontier)
}

// Cells returns the lines of each cell in a frame's row.
func (t StepTable) Cells(f *trace.Frame) [][]string {
	row := f.StepRow()
	cells := make([][]string, len(t.Headings()))
	cells[0] = []string{Number(row.Step)}
	if row.Taken != trace.None {
		cells[1] = []string{t.node(row.Taken)}
	}
	if f.Closing() {
		cells[0], cells[2] = []string{"End"}, []string{t.outcome(f)}
		return cells
	}
	for _, child := range row.Children {
		cells[2] = append(cells[2], t.child(child))
	}
	if t.PathOnly() {
		if row.Taken != trace.None {
			cells[3] = []string{t.latest(t.Path(row.Taken))}
		}
		if row.Taken != trace.None && t.Traits.Rounds && t.Node(row.Taken).Parent == trace.None {
			cells[1] = append(cells[1], t.RootName(row.Taken))
		}
		return cells
	}
	cells[3] = t.bySide(row.Frontier, t.foremost)
	if t.KeepsClosedList() {
		cells[4] = t.bySide(row.Closed, t.latest)
	}
	return cells
}

// Formula says what Values shows, as "g + h = f".
func (t StepTable) Formula() string {
	if t.Traits.Priority == solver.PriorityByRule {
		return "g, h → priority"
	}
	return PriorityFormula(t.Record)
}

// Values works out a node's priority in little room, as "3+2=5".
func (t StepTable) Values(g int32, h, priority float64) string {
	switch t.Traits.Priority {
	case solver.PriorityF:
		if f := math.Round((float64(g)+h)*1000) / 1000; t.Traits.Family == solver.RecursiveFamily && f != priority {
			return fmt.Sprintf("%d+%g=%g→%g", g, h, f, priority)
		}
		return fmt.Sprintf("%d+%s%g=%g", g, weightFactor(t.Record), h, priority)
	case solver.PriorityDepth:
		return fmt.Sprintf("g=%d", g)
	case solver.PriorityByRule:
		return fmt.Sprintf("%d, %g → %g", g, h, priority)
	}
	return fmt.Sprintf("%s=%g", PriorityName(t.Traits), priority)
}

// RootName says which tree a root begins.
func (t StepTable) RootName(id trace.ID) string {
	if t.Traits.Rounds {
		_, bound := t.Round(id)
		return fmt.Sprintf("%s %g", boundName(t.Traits), bound)
	}
	return [...]string{"Start", "Goal"}[t.Node(id).Side]
}

func (t StepTable) node(id trace.ID) string {
	node, name := t.Node(id), NodeName(id)
	if t.WithBoards {
		name += fmt.Sprintf(" [%v]", t.Board(id))
	}
	return name + "  " + t.Values(node.G, node.H, node.Priority)
}

func (t StepTable) child(e solver.Event) string {
	move := t.Notation.CostedEdge(t.Puzzle.Cost, childBoard(t.Record, e), e.Move)
	values := t.Values(e.G, e.H, e.Priority)
	switch {
	case e.Kind == solver.Dropped:
		return fmt.Sprintf("%s: %s, dropped (same as %s)", move, values, NodeName(e.Other))
	case e.Kind == solver.Met:
		return fmt.Sprintf("%s: %s, meets %s", move, values, NodeName(e.Other))
	case e.Kind == solver.Replaced:
		return fmt.Sprintf("%s: %s, replaces %s", move, t.node(e.Node), NodeName(e.Other))
	case e.Kind == solver.CutOff:
		return fmt.Sprintf("%s: %s, cut off", move, t.node(e.Node))
	case t.IsCopy(e.Node):
		return fmt.Sprintf("%s: %s, a copy of %s", move, t.node(e.Node), NodeName(e.Other))
	case t.Twin(e.Node) != trace.None:
		return fmt.Sprintf("%s: %s, meets %s", move, t.node(e.Node), NodeName(t.Twin(e.Node)))
	}
	return fmt.Sprintf("%s: %s", move, t.node(e.Node))
}

// waiting names a node of the frontier, with the priority that gives it its place.
func (t StepTable) waiting(id trace.ID) string {
	if t.Traits.Frontier == solver.PriorityFrontier {
		return fmt.Sprintf("%s(%g)", NodeName(id), t.Node(id).Priority)
	}
	return NodeName(id)
}

func (t StepTable) outcome(f *trace.Frame) string {
	meeting, met := f.Met()
	switch {
	case met:
		return fmt.Sprintf("The sides meet on the board of %s.", NodeName(meeting.Far))
	case t.Goal() != trace.None:
		return NodeName(t.Goal()) + " is the goal."
	}
	return "The search has not reached the goal."
}

func (t StepTable) bySide(lists [2][]trace.ID, list func([]trace.ID) string) []string {
	if !t.TwoSided() {
		return []string{list(lists[solver.FromStart])}
	}
	return []string{"Start: " + list(lists[solver.FromStart]), "Goal: " + list(lists[solver.FromGoal])}
}

// leftOut counts the nodes of a list that MostNames has no room for. Two sides share the room.
func (t StepTable) leftOut(ids []trace.ID) int {
	if t.MostNames == 0 {
		return 0
	}
	return max(0, len(ids)-t.MostNames/t.Traits.Sides)
}

func (t StepTable) foremost(ids []trace.ID) string {
	if rest := t.leftOut(ids); rest > 0 {
		return fmt.Sprintf("%s and %s more", nameList(ids[:len(ids)-rest], t.waiting), Number(rest))
	}
	return nameList(ids, t.waiting)
}

func (t StepTable) latest(ids []trace.ID) string {
	if rest := t.leftOut(ids); rest > 0 {
		return "… " + nameList(ids[rest:], NodeName)
	}
	return nameList(ids, NodeName)
}

func nameList(ids []trace.ID, name func(trace.ID) string) string {
	if len(ids) == 0 {
		return "–"
	}
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = name(id)
	}
	return strings.Join(names, ", ")
}
