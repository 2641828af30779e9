package trace

// Tied counts the nodes that were waiting with the priority of the current node when
// it was taken, and those of them that had its h too. Both counts include that node.
// They are 0 unless the frontier is ordered by priority.
func (f *Frame) Tied() (samePriority, sameH int) { return f.samePriority, f.sameH }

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
