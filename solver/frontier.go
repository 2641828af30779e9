package solver

import (
	"math"

	"slidewise/solver/internal/heuristic"
	"slidewise/solver/internal/queue"
	"slidewise/solver/internal/store"
)

// priorityFormula makes a node's priority from its g and h. It works in whole
// numbers, of which unit make one move, so that equal priorities really tie.
type priorityFormula struct {
	perG, perH, perThousandth, unit int
	fractional                      bool // h has thousandths
}

func newPriorityFormula(options Options) priorityFormula {
	p := priorityFormula{perG: 1, perH: 1, unit: 1}
	switch priority := options.Algorithm.Traits().Priority; {
	case priority == PriorityG:
		p.perH = 0
	case priority == PriorityH:
		p.perG = 0
	case options.Weight != 1:
		p = priorityFormula{perG: weightSteps, perH: int(math.Round(options.Weight * weightSteps)), unit: weightSteps}
	}
	if options.Heuristic.entry().fractional {
		return priorityFormula{1000 * p.perG, 1000 * p.perH, p.perH, 1000 * p.unit, true}
	}
	return p
}

func (p *priorityFormula) inUnits(g int32, h heuristic.Value) int {
	return p.perG*int(g) + p.perH*int(h.H) + p.perThousandth*int(h.Memo)
}

func (p *priorityFormula) inMoves(g int32, h heuristic.Value) float64 {
	return float64(p.inUnits(g, h)) / float64(p.unit)
}

// thousandths returns h as a whole number, with its fraction if it has one.
func (p *priorityFormula) thousandths(h heuristic.Value) int {
	if p.fractional {
		return 1000*int(h.H) + int(h.Memo)
	}
	return 1000 * int(h.H)
}

func (p *priorityFormula) estimate(h heuristic.Value) float64 {
	return float64(p.thousandths(h)) / 1000
}

// frontier orders a best-first search's nodes by their priority and its rule for ties.
type frontier struct {
	queue.Queue
	nodes    *store.Store
	priority priorityFormula
	tie      priorityFormula // orders equal priorities
}

func newFrontier(s *search) frontier {
	f, oldestFirst := frontier{nodes: s.nodes, priority: s.priority}, s.options.Ties == Oldest
	switch {
	case s.options.Ties == LowG:
		f.tie = priorityFormula{perG: 1}
	case s.options.Ties != LowH:
	case f.priority.fractional:
		f.tie = priorityFormula{perH: 1000, perThousandth: 1}
	default:
		f.tie = priorityFormula{perH: 1}
	}
	switch ties := s.options.Ties; {
	case ties == PythonHeap:
		f.Queue = queue.NewPython()
	case ties == JavaHeap:
		f.Queue = queue.NewJava()
	case ties == LowBoard || ties == LowG:
		f.Queue = queue.NewByBoard(s.nodes)
	case f.priority.unit == 1:
		f.Queue = queue.NewBuckets(oldestFirst)
	default:
		f.Queue = queue.NewHeap(oldestFirst)
	}
	if s.options.FrontierOrder != nil {
		f.Queue = &reportingQueue{Queue: f.Queue, report: s.options.FrontierOrder}
	}
	return f
}

// needHeap reports whether the ties go by more than h and age, which is all that buckets can tell.
func (t Ties) needHeap() bool { return t != LowH && t != Oldest && t != Newest }

func (f *frontier) add(id store.ID, g int32, h heuristic.Value) {
	f.Push(id, f.priority.inUnits(g, h), f.tie.inUnits(g, h))
}

// takeLowest removes the node with the lowest priority, and returns it with its g. It passes over those that
// a cheaper path has replaced, since a queue cannot remove them from its middle.
func (f *frontier) takeLowest() (id store.ID, g int32) {
	for {
		id = f.Pop()
		if node := f.nodes.Node(id); node.State != store.Replaced {
			return id, node.G
		}
	}
}

// reportingQueue serves Options.FrontierOrder for any queue, at no cost to a search that does not ask.
type reportingQueue struct {
	queue.Queue
	report func(node int32)
	length int
}

func (q *reportingQueue) Push(id store.ID, priority, tie int) {
	q.length++
	q.Queue.Push(id, priority, tie)
}

func (q *reportingQueue) Pop() store.ID {
	q.length--
	id := q.Queue.Pop()
	q.report(int32(id))
	return id
}

// Release first reports the nodes that are left.
func (q *reportingQueue) Release() {
	for q.length > 0 {
		q.Pop()
	}
	q.Queue.Release()
}
