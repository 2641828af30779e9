package trace

import (
	"slices"
	"sort"

	"slidewise/solver"
)

// A step falls into substeps, each of which runs one line of the algorithm: it takes a node, tests it,
// and deals with each child. Substeps are numbered through the whole record, from 0 for the start.

// Line is what a line of pseudocode does. Package words has the text for each algorithm.
type Line uint8

// The lines.
const (
	NoLine      Line = iota // a heading, or the end of a record that was cut short
	StartLine               // adds the roots
	RoundLine               // begins a round
	TakeLine                // takes the next node
	SkipLine                // passes over a copy of an expanded board
	BackUpLine              // forgets a subtree
	TestLine                // asks whether the search is over
	KeepLine                // keeps a child
	ReplaceLine             // keeps a child in place of a dearer path
	DropLine                // drops a child
	CutOffLine              // cuts off a child
	MeetLine                // finds a child on the other side
	ClimbLine               // moves to the best child
	StuckLine               // finds no better child
)

// Substep is one line being run.
type Substep struct {
	Line  Line
	Child *solver.Event // the one that it deals with, if any
}

// TestsOnTaking reports whether a node is tested between being taken and being expanded.
func (r *Record) TestsOnTaking() bool {
	if r.TwoSided() {
		return r.Options.Alternate == solver.ByNode
	}
	return r.Options.GoalTest != solver.OnGenerate
}

// substepsAround counts the substeps of an expansion that come before its children, and after them.
func (r *Record) substepsAround() (before, after int) {
	before = 1
	if r.TestsOnTaking() {
		before++
	}
	if r.Traits.Family == solver.ClimbingFamily || r.StopsAtBound() {
		after++
	}
	return before, after
}

// LastSubstep returns the number of the substep that ends a step.
func (r *Record) LastSubstep(step int) int {
	if step == r.Length() {
		return r.LastSubstep(step-1) + len(r.closingSubsteps())
	}
	before, after := r.substepsAround()
	return step*(before+after) + int(r.steps[step].children)
}

// StepOfSubstep returns the step that a substep belongs to.
func (r *Record) StepOfSubstep(substep int) int {
	return sort.Search(r.Length(), func(step int) bool { return r.LastSubstep(step) >= substep })
}

func (r *Record) substeps(step int) []Substep {
	switch step {
	case 0:
		return []Substep{{Line: StartLine}}
	case r.Length():
		return r.closingSubsteps()
	}
	substeps := []Substep{{Line: TakeLine}}
	if r.TestsOnTaking() {
		substeps = append(substeps, Substep{Line: TestLine})
	}
	children := r.produced(step)
	for _, child := range children {
		substeps = append(substeps, Substep{r.lineOf(child), &child})
	}
	switch {
	case r.StopsAtBound():
		return append(substeps, Substep{Line: TestLine})
	case r.Traits.Family != solver.ClimbingFamily:
		return substeps
	case slices.ContainsFunc(children, func(child solver.Event) bool { return child.Kind == solver.Kept }):
		return append(substeps, Substep{Line: ClimbLine})
	}
	return append(substeps, Substep{Line: StuckLine})
}

func (r *Record) closingSubsteps() []Substep {
	switch {
	case r.goal != None && r.TestsOnTaking():
		return []Substep{{Line: TakeLine}, {Line: TestLine}}
	case r.goal == None && r.finalMeeting == nil && r.Result.Cause == solver.Stuck:
		return []Substep{{Line: StuckLine}}
	case r.goal == None && r.finalMeeting == nil:
		return []Substep{{Line: NoLine}}
	case r.Traits.Family == solver.FirstMeetingFamily:
		return []Substep{{Line: MeetLine}}
	}
	return []Substep{{Line: TestLine}}
}

// lineOf returns the line that gave a child its fate.
func (r *Record) lineOf(child solver.Event) Line {
	switch {
	case r.Traits.Family == solver.ClimbingFamily: // it looks at every child before it settles the fate of any
		return KeepLine
	case child.Kind == solver.Replaced:
		return ReplaceLine
	case child.Kind == solver.Dropped:
		return DropLine
	case child.Kind == solver.CutOff:
		return CutOffLine
	case child.Kind == solver.Met:
		return MeetLine
	}
	return KeepLine
}

// produced returns the children made between an expansion and the next, in order.
// In a search that goes in rounds, they may be those of any node on the path.
func (r *Record) produced(step int) []solver.Event {
	if !r.Traits.Rounds {
		return r.Children(r.steps[step].node)
	}
	var children []solver.Event
	drops := r.dropsOf(step)
	for id := r.steps[step-1].nodes; id <= r.steps[step].nodes; id++ {
		for ; len(drops) > 0 && drops[0].before <= id; drops = drops[1:] {
			children = append(children, drops[0].child)
		}
		if id < r.steps[step].nodes && r.nodes[id].Parent != None {
			family := r.Children(r.nodes[id].Parent)
			children = append(children,
				family[slices.IndexFunc(family, func(child solver.Event) bool { return child.Node == id })])
		}
	}
	return children
}

// AtSubstep returns the frame of a substep. That of a step's last substep is the frame of the step.
func (r *Record) AtSubstep(substep int) *Frame {
	step := r.StepOfSubstep(substep)
	return r.frame(step, r.LastSubstep(step)-substep)
}

// Substep returns the one that the frame has just run.
func (f *Frame) Substep() Substep { return f.done[len(f.done)-1] }

// SubstepsLeft counts those of the frame's step that are still to come.
func (f *Frame) SubstepsLeft() int { return len(f.toCome) }

// Lines returns the line of the frame's substep, and any other that ran with it and has no substep of its own.
func (f *Frame) Lines() []Line {
	substep := f.Substep()
	_, backsUp := f.BackupBefore(f.Step)
	switch takes := substep.Line == TakeLine; {
	case takes && backsUp:
		return []Line{TakeLine, BackUpLine}
	case takes && f.Traits.Rounds && f.nodes[f.CurrentNode()].Parent == None:
		return []Line{TakeLine, RoundLine}
	case takes && f.Skips() > 0:
		return []Line{TakeLine, SkipLine}
	case substep.Child != nil && f.Twin(substep.Child.Node) != None:
		return []Line{substep.Line, MeetLine}
	}
	return []Line{substep.Line}
}

// StepLines returns the lines that made the frame's step what it is: all that ran, but for a test that came to nothing.
func (f *Frame) StepLines() []Line {
	lines := f.Lines()
	for _, substep := range f.done {
		if substep.Line != TestLine {
			lines = append(lines, substep.Line)
		}
	}
	return lines
}

// awaits reports whether a child is one that this step has yet to make.
func (f *Frame) awaits(child solver.Event) bool {
	return slices.ContainsFunc(f.toCome,
		func(substep Substep) bool { return substep.Child != nil && *substep.Child == child })
}

// Children is the record's, without those that this step has yet to make.
func (f *Frame) Children(id ID) []solver.Event {
	children := f.Record.Children(id)
	if at := slices.IndexFunc(children, f.awaits); at >= 0 {
		return children[:at]
	}
	return children
}

// stateMidStep takes back what the rest of the step will do to a node.
func (f *Frame) stateMidStep(id ID, state State) State {
	if f.Traits.Family == solver.ClimbingFamily && state == CutOff && f.nodes[id].Parent == f.CurrentNode() {
		state = Waiting
	}
	for _, substep := range f.toCome {
		switch child := substep.Child; {
		case child == nil:
		case child.Node == id:
			return Unborn
		case child.Kind == solver.Replaced && child.Other == id:
			state = f.nodes[id].stateAt(f.Step - 1)
		}
	}
	return state
}

// countMidStep returns the counts of a step that is under way. The peaks are taken when it ends.
func (f *Frame) countMidStep() solver.Counts {
	before := f.steps[f.Step-1]
	counts := solver.Counts{Expanded: int64(f.Step - 1), Generated: int64(before.children),
		PeakFrontier: int64(before.peakFrontier), Stored: int64(before.stored)}
	for _, substep := range f.done {
		if substep.Child == nil {
			continue
		}
		counts.Expanded = int64(f.Step)
		counts.Generated++
		if !f.PathOnly() && substep.Child.Kind == solver.Kept && substep.Child.Other == None {
			counts.Stored++
		}
	}
	return counts
}
