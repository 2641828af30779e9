package trace

import (
	"hash/crc64"
	"maps"
	"math/rand/v2"
	"slices"

	"slidewise/solver"
)

// HideFuture returns the frame as one would know it who has only watched this far. It has a Record of its own,
// which ends here as if the search had been stopped, so that no view can show what comes later.
// Its frontier is shuffled, and no node is marked as on the solution. Only a closing frame keeps the result.
func (f *Frame) HideFuture() *Frame {
	if f.FutureHidden {
		return f
	}
	hidden := *f
	hidden.FutureHidden, hidden.Record, hidden.Frontier = true, f.recordSoFar(), f.waitingIn(f.shuffled(), len(f.Frontier))
	hidden.toCome = make([]Substep, min(1, len(f.toCome))) // their number would tell that of the children
	hidden.below = f.below[:hidden.Nodes()]
	for side, layers := range hidden.layers {
		hidden.Depths[side] = f.Depths[side][:len(layers)]
	}
	return &hidden
}

// At returns the frame of another step. A hidden frame gives hidden ones, and none later than itself.
func (f *Frame) At(step int) *Frame {
	switch {
	case !f.FutureHidden:
		return f.Record.At(step)
	case step >= f.Step:
		return f
	}
	return f.Record.At(step).HideFuture()
}

// shuffle gives each node a fixed random rank, so that a hidden frontier keeps its order from step to step.
func (r *Record) shuffle() []ID {
	seed := crc64.Checksum([]byte(r.Puzzle.Start.String()), crc64.MakeTable(crc64.ISO))
	ranked, ids := make([]uint64, len(r.nodes)), make([]ID, len(r.nodes))
	for id := range ranked {
		ranked[id] = rand.NewPCG(seed, uint64(id)).Uint64()<<32 | uint64(id)
	}
	slices.Sort(ranked)
	for i, rank := range ranked {
		ids[i] = ID(rank)
	}
	return ids
}

// recordSoFar puts what is known by now into a new record, so that any field which it does not name stays hidden.
func (f *Frame) recordSoFar() *Record {
	r := &Record{Puzzle: f.Puzzle, Options: f.Options, Traits: f.Traits, goal: None, hidden: true, lastStep: f.Step,
		queue: f.shuffled(), shuffled: f.shuffled, expandedCopy: f.expandedCopy}
	if f.PathOnly() || f.SubstepsLeft() > 0 { // some children of an expanded node are still to come
		r.nodes = f.nodesSoFar()
		f.copyStepsTo(r)
	} else { // what is known is the beginning of each list, which saves copying a long record at every step
		r.nodes, r.steps = f.nodes[:len(f.below)], f.steps[:min(f.Step, f.Expansions())+1]
		r.children = f.children[:r.steps[r.Expansions()].family]
	}
	born := ID(len(r.nodes))
	r.roots, r.meetings = before(born, f.roots), f.Meetings()
	r.Result = f.resultSoFar(len(r.roots))
	if f.Step == f.Length() { // the goal is the current node
		r.goal, r.outOfMemory = f.goal, f.outOfMemory
	}
	if meeting, met := f.Met(); met {
		r.finalMeeting = &meeting
	}
	for side, layers := range f.layers {
		for _, layer := range layers {
			if layer[0] < born {
				r.layers[side] = append(r.layers[side], before(born, layer))
			}
		}
	}
	r.twins = maps.Clone(f.twins)
	maps.DeleteFunc(r.twins, func(id, _ ID) bool { return id >= born })
	for id, visit := range f.recursions[:min(int(born), len(f.recursions))] {
		if visit.next >= born {
			visit.next = None
		}
		if !f.Expanded(ID(id)) {
			visit.limit = 0
		}
		r.recursions = append(r.recursions, visit)
	}
	return r
}

// before returns those of some ascending IDs that are under end.
func before(end ID, ids []ID) []ID {
	count, _ := slices.BinarySearch(ids, end)
	return ids[:count:count]
}

func (f *Frame) nodesSoFar() []Node {
	nodes := make([]Node, 0, len(f.below))
	for id, node := range f.nodes {
		state := f.State(ID(id))
		if state == Unborn {
			break
		}
		node.onSolution, node.cutOff = false, state == CutOff
		if state != Replaced && state != Forgotten {
			node.replaced = never
		}
		if int(node.taken) > f.Step {
			node.taken = never
		}
		if int(node.skipped) > f.Step {
			node.skipped = never
		}
		nodes = append(nodes, node)
	}
	return nodes
}

func (f *Frame) resultSoFar(rounds int) solver.Result {
	if f.Closing() {
		return f.Result
	}
	result := solver.Result{
		Algorithm: f.Result.Algorithm, Heuristic: f.Result.Heuristic, Status: solver.Stopped, Counts: f.Counts,
	}
	for _, round := range f.Result.Rounds[:min(rounds, len(f.Result.Rounds))] {
		result.Rounds = append(result.Rounds, solver.Round{Bound: round.Bound})
	}
	return result
}

// copyStepsTo gives a record that has the nodes so far their steps and their children.
func (f *Frame) copyStepsTo(r *Record) {
	dropped := map[solver.Event]bool{}
	for _, d := range f.drops {
		if d.step <= f.Step && !f.awaits(d.child) {
			r.drops, dropped[d.child] = append(r.drops, d), true
		}
	}
	r.steps = slices.Clone(f.steps[:min(f.Step, f.Expansions())+1])
	for i := 1; i < len(r.steps); i++ {
		for _, child := range f.Children(r.steps[i].node) {
			switch {
			case int(child.Node) >= len(r.nodes), child.Node == None && f.PathOnly() && !dropped[child]:
				continue
			case child.Kind == solver.CutOff && !r.nodes[child.Node].cutOff: // a climb has yet to choose
				child.Kind = solver.Kept
			}
			r.children = append(r.children, child)
		}
		r.steps[i].family = int32(len(r.children))
	}
	if now := &r.steps[r.Expansions()]; f.SubstepsLeft() > 0 {
		now.nodes, now.children = ID(len(r.nodes)), int32(f.Counts.Generated)
		now.peakFrontier, now.stored = int32(f.Counts.PeakFrontier), int32(f.Counts.Stored)
	}
}
