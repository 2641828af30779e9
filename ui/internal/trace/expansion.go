package trace

// Tied counts the nodes that were waiting with the priority of the current node when
// it was taken, and those of them that had its h too. Both counts include that node.
func (f *Frame) Tied() (samePriority, sameH int) {
	taken := &f.nodes[f.CurrentNode()]
	for id := range f.below {
		node := &f.nodes[id]
		if node.Priority != taken.Priority || node.stateAt(f.Step-1) != Waiting || int(node.skipped) == f.Step {
			continue
		}
		samePriority++
		if node.H == taken.H {
			sameH++
		}
	}
	return samePriority, sameH
}

// Descent returns what a search that holds only its path produces between this expansion and the
// next: how many nodes it cuts off, and the node that it goes on to. That is None if the round ends.
func (f *Frame) Descent() (cutOff int, next ID) {
	next = None
	for id := f.steps[f.Step-1].nodes; id < f.steps[f.Step].nodes; id++ {
		switch node := &f.nodes[id]; {
		case node.Parent == None:
		case node.cutOff:
			cutOff++
		default:
			next = id
		}
	}
	return cutOff, next
}
