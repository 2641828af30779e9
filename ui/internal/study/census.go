package study

import (
	"slices"
	"sync"

	"slidewise/model"
)

// MaxCensusCells is the most cells whose boards can all be listed at once.
const MaxCensusCells = 9

// HasCensus reports whether a size has few enough boards to visit them all.
func HasCensus(size model.Size) bool { return size.Cells() <= MaxCensusCells }

// Census lists every board that can reach a goal, by its distance.
type Census struct {
	Layers [][]model.Board
	Boards int
}

var lastCensus struct {
	sync.Mutex
	of *Census
}

// CensusOf keeps its last answer, since one goal is usually asked about many times.
func CensusOf(goal model.Board) *Census {
	lastCensus.Lock()
	defer lastCensus.Unlock()
	if lastCensus.of == nil || lastCensus.of.Layers[0][0] != goal {
		lastCensus.of = takeCensus(goal)
	}
	return lastCensus.of
}

func takeCensus(goal model.Board) *Census {
	c := &Census{}
	for _, layer := range model.NewWalk(goal).Layers() {
		c.Layers = append(c.Layers, slices.Clone(layer)) // a copy, so that the walk's outgrown lists are let go
		c.Boards += len(layer)
	}
	return c
}
