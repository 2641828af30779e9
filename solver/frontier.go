package solver

import (
	"math"

	"slidewise/solver/internal/queue"
	"slidewise/solver/internal/store"
)

// frontier orders a best-first search's nodes by its weight and its rule for ties.
type frontier struct {
	queue.Queue
	perG, perH int // whole numbers, so that equal values of f really tie
	tiePerH    int
}

func newFrontier(options Options) frontier {
	f, oldestFirst := frontier{perG: 1, perH: 1}, options.Ties == Oldest
	if options.Ties == LowH {
		f.tiePerH = 1
	}
	if options.Weight == 1 {
		f.Queue = queue.NewBuckets(oldestFirst)
	} else {
		f.Queue, f.perG, f.perH = queue.NewHeap(oldestFirst), weightSteps, int(math.Round(options.Weight*weightSteps))
	}
	return f
}

func (f *frontier) add(id store.ID, g int32, h uint16) {
	f.Push(id, f.perG*int(g)+f.perH*int(h), f.tiePerH*int(h))
}
