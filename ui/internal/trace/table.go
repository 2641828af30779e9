package trace

import "slidewise/solver"

// StepRow is a row of the step table, which is a search as a student writes it out by hand.
// The row of step 0 takes no node. That of the closing step has only the goal, if one is taken.
type StepRow struct {
	Step     int
	Taken    ID // or None
	Children []solver.Event
	// Frontier and Closed are as the step leaves them, by side. The frontier is in the order in which it
	// will be taken, and the closed list in the order of expansion. Each is empty if the search keeps none.
	Frontier, Closed [2][]ID
}

// KeepsClosedList reports whether the search remembers which boards it has expanded.
func (r *Record) KeepsClosedList() bool { return !r.PathOnly() && !r.Options.Duplicates.Tree() }

// StepRow returns the frame's row of the step table.
func (f *Frame) StepRow() StepRow {
	row := StepRow{Step: f.Step, Taken: None}
	if f.Closing() {
		row.Taken = f.goal
		return row
	}
	if f.Step > 0 {
		row.Taken = f.CurrentNode()
		row.Children = f.Children(row.Taken)
	}
	if f.PathOnly() {
		return row
	}
	for _, id := range f.Frontier {
		side := f.nodes[id].Side
		row.Frontier[side] = append(row.Frontier[side], id)
	}
	if !f.KeepsClosedList() {
		return row
	}
	for _, id := range f.Closed() {
		side := f.nodes[id].Side
		row.Closed[side] = append(row.Closed[side], id)
	}
	return row
}
