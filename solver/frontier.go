package solver

import (
	"math"

	"slidewise/solver/internal/queue"
	"slidewise/solver/internal/store"
)

// priorityFormula makes a node's priority from its g and h. It works in whole
// numbers, of which unit make one move, so that equal priorities really tie.
type priorityFormula struct{ perG, perH, unit int }

func newPriorityFormula(options Options) priorityFormula {
	switch priority := options.Algorithm.Traits().Priority; {
	case priority == PriorityG:
		return priorityFormula{perG: 1, unit: 1}
	case priority == PriorityH:
		return priorityFormula{perH: 1, unit: 1}
	case options.Weight == 1:
		return priorityFormula{perG: 1, perH: 1, unit: 1}
	}
	return priorityFormula{perG: weightSteps, perH: int(math.Round(options.Weight * weightSteps)), unit: weightSteps}
}

func (p priorityFormula) inUnits(g int32, h uint16) int { return p.perG*int(g) + p.perH*int(h) }

func (p priorityFormula) inMoves(g int32, h uint16) float64 {
	return float64(p.inUnits(g, h)) / float64(p.unit)
}

// frontier orders a best-first search's nodes by their priority and its rule for ties.
type frontier struct {
	queue.Queue
	priority priorityFormula
	tiePerH  int
}

func newFrontier(s *search) frontier {
	f, oldestFirst := frontier{priority: s.priority}, s.options.Ties == Oldest
	if s.options.Ties == LowH {
		f.tiePerH = 1
	}
	if f.priority.unit == 1 {
		f.Queue = queue.NewBuckets(oldestFirst)
	} else {
		f.Queue = queue.NewHeap(oldestFirst)
	}
	if s.options.FrontierOrder != nil {
		f.Queue = &reportingQueue{Queue: f.Queue, report: s.options.FrontierOrder}
	}
	return f
}

func (f *frontier) add(id store.ID, g int32, h uint16) {
	f.Push(id, f.priority.inUnits(g, h), f.tiePerH*int(h))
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
