package trace

import "slidewise/solver"

// State is what has become of a node by some step.
type State uint8

// The states.
const (
	Unborn State = iota
	Waiting
	Taken     // expanded, or taken as the goal
	Replaced  // by a cheaper path to its board
	CutOff    // by the bound of its round, or passed over by a climb
	Forgotten // when a value was backed up past it
	Skipped   // because another copy of its board was expanded while it waited
)

// Layer counts the nodes at one depth. Those cut off count as waiting.
type Layer struct{ Taken, Waiting int }

// BinLayers adds up each run of perBin layers, for a picture with too little room for them all.
func BinLayers(layers []Layer, perBin int) []Layer {
	bins := make([]Layer, (len(layers)+perBin-1)/perBin)
	for depth, layer := range layers {
		bins[depth/perBin].Taken += layer.Taken
		bins[depth/perBin].Waiting += layer.Waiting
	}
	return bins
}

// Frame is a search as it stood at the end of a step, or of one of its substeps.
type Frame struct {
	*Record
	Step     int
	Counts   solver.Counts
	Frontier []ID       // in the order in which they will be taken
	Depths   [2][]Layer // by side

	FutureHidden bool // see HideFuture

	below []int32 // by node, how many descend from it
	waits []uint8 // by node, 1 if it is in the frontier; one more entry stands for all later nodes

	samePriority, sameH int // see Tied

	done, toCome []Substep // of its step
}

// At returns the frame of a step from 0 to Length.
func (r *Record) At(step int) *Frame { return r.frame(step, 0) }

func (r *Record) frame(step, substepsLeft int) *Frame {
	if r.hidden {
		step = min(step, r.lastStep)
	}
	expansions := min(step, r.Expansions())
	now := r.steps[expansions]
	if step == r.Length() && r.Traits.Family == solver.RecursiveFamily {
		now.nodes = ID(len(r.nodes)) // it may back up once more on its way to the goal
	}
	f := &Frame{Record: r, Step: step, below: make([]int32, now.nodes), Counts: solver.Counts{
		Expanded: int64(expansions), Generated: int64(now.children), PeakFrontier: int64(now.peakFrontier), Stored: int64(now.stored),
	}}
	substeps := r.substeps(step)
	f.done, f.toCome = substeps[:len(substeps)-substepsLeft], substeps[len(substeps)-substepsLeft:]
	if step == r.Length() {
		f.Counts = r.Result.Counts // which may lie past the cap
	} else if substepsLeft > 0 {
		f.Counts = f.countMidStep()
	}
	for side, layers := range r.layers {
		f.Depths[side] = make([]Layer, len(layers))
	}

	f.waits = make([]uint8, now.nodes+1)
	taken, canTie := r.nodes[r.Current(step)], r.Traits.Frontier == solver.PriorityFrontier
	waiting, plain := 0, substepsLeft == 0 && r.Traits.Family != solver.RecursiveFamily
	for id := now.nodes - 1; id >= 0; id-- { // children come after their parents
		node := &r.nodes[id]
		state := node.stateAt(step)
		if !plain {
			state = f.State(id)
		}
		if canTie && node.Priority == taken.Priority && node.stateAt(step-1) == Waiting && int(node.skipped) != step {
			f.samePriority++
			if node.H == taken.H {
				f.sameH++
			}
		}
		if node.Parent != None && state != Forgotten && state != Unborn {
			f.below[node.Parent] += f.below[id] + 1
		}
		switch layer := &f.Depths[node.Side][node.Depth]; state {
		case Taken:
			layer.Taken++
		case CutOff:
			layer.Waiting++
		case Forgotten: // the work was done all the same
			if f.Expanded(id) {
				layer.Taken++
			} else {
				layer.Waiting++
			}
		case Waiting:
			layer.Waiting++
			f.waits[id] = 1
			waiting++
		}
	}
	f.Frontier = f.waitingIn(r.queue, waiting)
	return f
}

// waitingIn picks the nodes that wait, of which there are so many, from a list of all nodes.
func (f *Frame) waitingIn(order []ID, count int) []ID {
	waiting, found, later := make([]ID, count+1), 0, ID(len(f.waits)-1)
	for _, id := range order { // with no branch to guess, which makes a long list several times quicker
		waiting[found] = id
		found += int(f.waits[min(id, later)])
	}
	return waiting[:found]
}

// State returns what has become of a node.
func (f *Frame) State(id ID) State {
	if int(id) >= len(f.nodes) { // it lies in a hidden future
		return Unborn
	}
	state := f.nodes[id].stateAt(f.Step)
	if state == Replaced && f.Traits.Family == solver.RecursiveFamily {
		return Forgotten
	}
	if len(f.toCome) > 0 {
		return f.stateMidStep(id, state)
	}
	return state
}

func (n *Node) stateAt(step int) State {
	switch at := int32(step); {
	case n.born > at:
		return Unborn
	case n.cutOff:
		return CutOff
	case n.replaced <= at:
		return Replaced
	case n.skipped <= at:
		return Skipped
	case n.taken <= at:
		return Taken
	}
	return Waiting
}

// Expanded reports whether a node's children have been made.
func (f *Frame) Expanded(id ID) bool {
	return f.Order(id) > 0 && int64(f.Order(id)) <= min(int64(f.Step), f.Counts.Expanded)
}

// Reopens reports whether a child is a shorter path to a board that was already expanded.
func (f *Frame) Reopens(child solver.Event) bool {
	return child.Kind == solver.Replaced && f.Traits.Replaces && f.Expanded(child.Other)
}

// Below counts the nodes that descend from one that has been born, without those that are forgotten.
func (f *Frame) Below(id ID) int { return int(f.below[id]) }

// Closed returns the nodes that have been expanded, the earliest first. A board that is reopened leaves the list.
func (f *Frame) Closed() []ID {
	closed := make([]ID, 0, min(f.Step, f.Expansions()))
	for _, step := range f.steps[1 : min(f.Step, f.Expansions())+1] {
		if f.State(step.node) == Taken && f.Expanded(step.node) {
			closed = append(closed, step.node)
		}
	}
	return closed
}

// CurrentNode returns the node that this step takes.
func (f *Frame) CurrentNode() ID { return f.Current(f.Step) }

// Next returns the node that the next step takes from the frontier, or None.
func (f *Frame) Next() ID {
	if f.Closing() || f.SubstepsLeft() > 0 {
		return None
	}
	if f.Step < f.Expansions() {
		return f.steps[f.Step+1].node
	}
	return f.goal
}

// Closing reports whether this is the step that ends the search.
func (f *Frame) Closing() bool { return f.Step == f.Length() && f.SubstepsLeft() == 0 }

// Met returns where the two sides met, once they have.
func (f *Frame) Met() (FinalMeeting, bool) {
	meeting, met := f.Meeting()
	return meeting, met && f.SubstepsLeft() == 0 && (f.Closing() || f.Step == f.Expansions() && !meeting.Twins)
}
