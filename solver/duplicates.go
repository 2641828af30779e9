package solver

import "slidewise/solver/internal/store"

// Tree reports whether the rule keeps no table of boards, so that a search holds and counts nodes.
func (d Duplicates) Tree() bool { return d == TreeSearch || d == OnPath || d == KeepAll }

// mayRunAway reports whether the rule lets a search expand one board any number of times.
func (d Duplicates) mayRunAway() bool { return d.Tree() || d == ClosedAgain }

// needsOwnLoop reports whether a search with a frontier must run searchWithCopies.
// The algorithms' own loops serve the other rules: under TreeSearch and KeepAll the store just finds no board again.
func (d Duplicates) needsOwnLoop() bool {
	return d == FirstSeen || d == Closed || d == ClosedAgain || d == OnPath
}

// searchWithCopies is A*, greedy, BFS and DFS under the rules for duplicates that
// their own loops leave out. It never replaces a node, so a board may have several.
func searchWithCopies(s *search) {
	frontier := newAnyFrontier(s)
	defer frontier.release()
	start := s.addRoot(s.puzzle.Start, FromStart)
	copies := newCopies(s, start)
	frontier.add([]store.ID{start})

	var kept []store.ID
	for s.result.Status == "" {
		id := frontier.pop()
		if twin := copies.blocker(id); s.options.Duplicates == Closed && twin != store.None {
			s.waiting--
			s.tellNode(Skipped, id, twin)
			continue
		}
		if s.foundGoal(id) || !s.mayExpand() {
			break
		}
		copies.markExpanded(id)
		kept = kept[:0]
		for _, child := range s.expand(id) {
			if twin := copies.blocker(child.Existing); twin != store.None {
				child.Existing = twin
				s.drop(child)
				continue
			}
			kept = append(kept, copies.keep(child))
			if s.options.GoalTest == OnGenerate && s.foundGoal(kept[len(kept)-1]) {
				break
			}
		}
		frontier.add(kept)
		s.updatePeakFrontier()
	}
	if s.traits.Frontier == QueueFrontier {
		copies.describeTree()
	}
}

// copies knows which nodes have the same board, and which boards a child may not have.
type copies struct {
	*search
	first    []store.ID // by node, the first that had its board
	blockers []store.ID // by that first node, the node for whose sake a child with the board is dropped, or None
	path     []store.ID // under OnPath, from the start to the node last taken
}

func newCopies(s *search, start store.ID) *copies {
	return &copies{search: s, first: []store.ID{start}, blockers: []store.ID{store.None}}
}

// blocker returns the node that rules out another copy of a node's board, or None.
func (c *copies) blocker(id store.ID) store.ID {
	if id == store.None || c.options.Duplicates == FirstSeen {
		return id
	}
	return c.blockers[c.first[id]]
}

// markExpanded notes that a node is about to be expanded.
func (c *copies) markExpanded(id store.ID) {
	switch {
	case c.options.Duplicates == OnPath:
		c.movePath(id)
	case c.blocker(id) == store.None:
		c.blockers[c.first[id]] = id
	}
}

// movePath makes the boards on the path to a node the only ones ruled out. It changes just the part below
// the fork, since DFS goes 100,000 deep, and each node that it takes is near the one before.
func (c *copies) movePath(id store.ID) {
	fork, shared := id, int(c.nodes.Node(id).Depth)+1
	for shared > 0 && (shared > len(c.path) || c.path[shared-1] != fork) {
		fork, shared = c.nodes.Node(fork).Parent, shared-1
	}
	for _, left := range c.path[shared:] {
		c.blockers[c.first[left]] = store.None
	}
	c.path = append(c.path[:shared], make([]store.ID, int(c.nodes.Node(id).Depth)+1-shared)...)
	for ; id != fork; id = c.nodes.Node(id).Parent {
		c.path[c.nodes.Node(id).Depth], c.blockers[c.first[id]] = id, id
	}
}

// keep puts a child in the frontier, beside any node that has its board.
func (c *copies) keep(child *store.Child) store.ID {
	c.noteCost(child)
	id := c.nodes.Keep(child, c.h(child))
	first := id
	if !child.IsNew() {
		first = c.first[child.Existing]
	}
	c.first, c.blockers = append(c.first, first), append(c.blockers, store.None)
	if c.options.Duplicates.Tree() {
		child.Existing = store.None // the table only speeds up the look at the path; the rule itself knows no other node
	}
	if child.IsNew() {
		c.counts.Stored++
	}
	c.counts.Generated++
	c.waiting++
	c.tellChild(Kept, child, id)
	return id
}

// describeTree counts the same nodes as Counts.Stored does.
func (c *copies) describeTree() {
	tree := Tree{Expanded: c.counts.Expanded, Generated: c.counts.Generated}
	for id := range c.nodes.Len() {
		if c.first[id] == id || c.options.Duplicates.Tree() {
			tree.countBoard(c.nodes.Node(id).Depth)
		}
	}
	c.result.Trees = []Tree{tree}
}
