package solver

import (
	"slidewise/model"
	"slidewise/solver/internal/heuristic"
	"slidewise/solver/internal/queue"
	"slidewise/solver/internal/store"
)

// sideSearch is one side's A*. Its best node stands outside the queue, where its priority can be read.
type sideSearch struct {
	towards heuristic.Heuristic // the other side's root
	queue   queue.Queue
	next    store.ID
	least   int             // the priority of next
	back    heuristic.Value // the estimate from next back to this side's root, for BAE
}

// bothEnds keeps the books of a bidirectional A*.
type bothEnds struct {
	*search
	ends [2]sideSearch
	// The store finds only the newest node of a board. For a board that both sides hold, twins gives the other side's.
	twins    map[store.ID]store.ID
	step     int         // thousandths in one step of the queues' priorities
	observer func(Event) // taken over from the search, which knows only f
	order    queue.Queue // both frontiers as one, if Options.FrontierOrder asks
}

func newBothEnds(s *search) *bothEnds {
	b := &bothEnds{search: s, twins: map[store.ID]store.ID{}, step: 1000, observer: s.options.Observer}
	b.ends[FromStart].towards, b.ends[FromGoal].towards = s.estimate, s.toStart
	newQueue := func(oldestFirst bool) queue.Queue { return queue.NewBuckets(oldestFirst) }
	if s.priority.fractional {
		b.step, newQueue = 1, queue.NewHeap
	}
	if s.options.FrontierOrder != nil {
		b.order = &reportingQueue{Queue: queue.NewHeap(false), report: s.options.FrontierOrder}
	}
	for side, root := range []model.Board{s.puzzle.Start, s.puzzle.Goal} {
		b.ends[side].queue, s.estimate = newQueue(false), b.ends[side].towards
		id := s.addRoot(root, Side(side))
		b.push(id, s.priority.thousandths(s.nodes.Node(id).Value))
		b.findBest(Side(side))
		s.result.Trees = append(s.result.Trees, Tree{Stored: 1, Layers: []int64{1}})
	}
	if s.puzzle.Start != s.puzzle.Goal {
		s.options.Observer = nil
	}
	return b
}

func (b *bothEnds) release() {
	b.ends[FromStart].queue.Release()
	b.ends[FromGoal].queue.Release()
	if b.order != nil {
		b.order.Release()
	}
}

// push queues a node. Among equal priorities the lower h goes first, and then the newest.
func (b *bothEnds) push(id store.ID, priority int) {
	node := b.nodes.Node(id)
	h := b.priority.thousandths(node.Value)
	b.ends[node.Side].queue.Push(id, priority/b.step, h/b.step)
	if b.order != nil {
		const aboveEveryH = 1 << 27
		b.order.Push(id, priority, aboveEveryH*int(node.Side)+h)
	}
}

// findBest finds a side's next node, past those that a cheaper path has replaced.
func (b *bothEnds) findBest(side Side) {
	e := &b.ends[side]
	e.next = e.queue.Pop()
	for b.nodes.Node(e.next).State == store.Replaced {
		e.next = e.queue.Pop()
	}
	node := b.nodes.Open(e.next)
	if b.options.Priority == BAE {
		e.back = b.ends[1-side].towards.Of(b.nodes.Tiles())
	}
	e.least = b.rank(node.Depth, node.Value, e.back)
	b.updatePeakFrontier()
}

func (b *bothEnds) rank(g int32, h, back heuristic.Value) int {
	return b.options.Priority.rank(g, b.priority.thousandths(h), b.priority.thousandths(back))
}

// expand takes a side's next node, and returns its children.
func (b *bothEnds) expand(side Side) []*store.Child {
	e, tree := &b.ends[side], &b.result.Trees[side]
	for reported := store.None; b.order != nil && reported != e.next; {
		reported = b.order.Pop()
	}
	b.estimate = e.towards
	b.tellOf(Expanded, e.next, store.None, e.least)
	children := b.search.expand(e.next)
	tree.Expanded++
	tree.Generated += int64(len(children))
	return children
}

// existingNodes returns the nodes that have a child's board, on its own side and on the other. Either may be None.
func (b *bothEnds) existingNodes(child *store.Child, side Side) (own, other store.ID) {
	if child.IsNew() {
		return store.None, store.None
	}
	twin, bothHold := b.twins[child.Existing]
	if !bothHold {
		twin = store.None
	}
	if b.sideOf(child.Existing) == side {
		return child.Existing, twin
	}
	return twin, child.Existing
}

// evaluate returns the h and the priority of a child.
func (b *bothEnds) evaluate(child *store.Child) (heuristic.Value, int) {
	h, back := b.h(child), noEstimate
	if side := b.node.Side; b.options.Priority == BAE {
		back = b.ends[1-side].towards.After(b.ends[side].back, b.nodes.Tiles(), child.To, b.node.Blank)
	}
	return h, b.rank(b.node.Depth+1, h, back)
}

// keep puts a child in its side's frontier, in place of its side's own node for that board, if any.
func (b *bothEnds) keep(child *store.Child, own, other store.ID) store.ID {
	kind, about, tree := Kept, other, &b.result.Trees[b.node.Side]
	if child.IsNew() {
		b.counts.Stored++
	}
	if own != store.None {
		old := b.nodes.Node(own)
		if old.State == store.Waiting {
			b.waiting--
		}
		kind, about, old.State = Replaced, own, store.Replaced
		tree.Stored--
		tree.Layers[old.Depth]--
	}
	tree.countBoard(b.node.Depth + 1)
	h, priority := b.evaluate(child)
	id := b.keepAsWell(kind, child, h)
	b.push(id, priority)
	if other != store.None {
		delete(b.twins, child.Existing)
		b.twins[id] = other
	}
	b.tellOfChild(kind, child, id, about)
	return id
}

func (b *bothEnds) drop(child *store.Child, own store.ID) {
	b.search.drop(child)
	b.tellOfChild(Dropped, child, store.None, own)
}

// join ends the search with the path through a meeting.
func (b *bothEnds) join(m meeting) {
	near, far := m.nodes[FromStart], m.nodes[FromGoal]
	node, back := b.nodes.Node(near), b.nodes.Node(far).Value
	b.tellOf(Reached, near, far, b.rank(node.Depth, node.Value, back))
	b.search.join(FromStart, b.nodes.Moves(near), b.nodes.Moves(far))
}

func (b *bothEnds) tellOf(kind EventKind, id, other store.ID, priority int) {
	if b.observer != nil {
		node := b.nodes.Node(id)
		b.observer(Event{
			Kind: kind, Side: Side(node.Side), Node: int32(id), Parent: int32(node.Parent), Other: int32(other),
			Depth: node.Depth, G: node.Depth,
			H: b.priority.estimate(node.Value), Priority: float64(priority) / 1000,
		})
	}
}

func (b *bothEnds) tellOfChild(kind EventKind, child *store.Child, id, other store.ID) {
	if b.observer != nil {
		h, priority := b.evaluate(child)
		b.observer(Event{
			Kind: kind, Side: Side(b.node.Side), Move: child.Move,
			Node: int32(id), Parent: int32(b.nodeID), Other: int32(other),
			Depth: b.node.Depth + 1, G: b.node.Depth + 1,
			H: b.priority.estimate(h), Priority: float64(priority) / 1000,
		})
	}
}
