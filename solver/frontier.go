package solver

import (
	"math"

	"slidewise/model"
	"slidewise/solver/internal/heuristic"
	"slidewise/solver/internal/queue"
	"slidewise/solver/internal/store"
)

// priorityFormula makes a node's priority from its g and h. It works in whole
// numbers, of which unit make a cost of 1, so that equal priorities really tie.
type priorityFormula struct {
	perG, perH, perThousandth, unit int
	fractional                      bool // h has thousandths
	byDepth                         bool // the number of moves stands in for g
}

func newPriorityFormula(options Options) priorityFormula {
	p := priorityFormula{perG: 1, perH: 1, unit: 1}
	switch priority := options.Algorithm.Traits().Priority; {
	case priority == PriorityDepth:
		p.byDepth = true
	case priority == PriorityH:
		p.perG = 0
	case options.Weight != 1:
		p = priorityFormula{perG: weightSteps, perH: int(math.Round(options.Weight * weightSteps)), unit: weightSteps}
	}
	if options.Heuristic.entry().fractional {
		return priorityFormula{
			perG: 1000 * p.perG, perH: 1000 * p.perH, perThousandth: p.perH, unit: 1000 * p.unit, fractional: true,
		}
	}
	return p
}

func (p *priorityFormula) inUnits(g int32, h heuristic.Value) int {
	return p.perG*int(g) + p.perH*int(h.H) + p.perThousandth*int(h.Memo)
}

// of returns a node's priority as people see it.
func (p *priorityFormula) of(depth, g int32, h heuristic.Value) float64 {
	if p.byDepth {
		return float64(depth)
	}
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
	case s.needsHeap():
		f.Queue = queue.NewHeap(oldestFirst)
	case s.nodes.CanPrefetch() && !oldestFirst:
		f.Queue = &prefetchingQueue{Buckets: queue.NewBuckets(false), nodes: s.nodes, steps: s.steps}
	default:
		f.Queue = queue.NewBuckets(oldestFirst)
	}
	if s.options.FrontierOrder != nil {
		f.Queue = &reportingQueue{Queue: f.Queue, report: s.options.FrontierOrder}
	}
	return f
}

// needsHeap reports whether buckets will not do. They suit few priorities, and can tell ties only by h and age.
func (s *search) needsHeap() bool {
	ties := s.options.Ties
	return s.priority.unit != 1 || s.puzzle.Cost != model.UnitCost || ties != LowH && ties != Oldest && ties != Newest
}

func (f *frontier) add(id store.ID, g int32, h heuristic.Value) {
	f.Push(id, f.priority.inUnits(g, h), f.tie.inUnits(g, h))
}

// takeLowest removes the node with the lowest priority. It passes over those that
// a cheaper path has replaced, since a queue cannot remove them from its middle.
func (f *frontier) takeLowest() store.ID {
	for {
		if id := f.Pop(); f.nodes.Node(id).State != store.Replaced {
			return id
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
