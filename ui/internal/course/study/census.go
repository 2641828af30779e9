package study

import (
	"slices"
	"sync"

	"slidewise/model"
)

// maxCensusCells is the most cells whose boards can all be listed at once.
const maxCensusCells = 9

func hasCensus(size model.Size) bool { return size.Cells() <= maxCensusCells }

// census lists every board that can reach a goal, by its distance.
type census struct {
	layers [][]model.Board
	boards int
}

var lastCensus struct {
	sync.Mutex
	*census
}

// censusOf keeps its last answer, since one goal is usually asked about many times.
func censusOf(goal model.Board) *census {
	lastCensus.Lock()
	defer lastCensus.Unlock()
	if lastCensus.census == nil || lastCensus.layers[0][0] != goal {
		lastCensus.census = takeCensus(goal)
	}
	return lastCensus.census
}

func takeCensus(goal model.Board) *census {
	c := &census{}
	for _, layer := range model.NewWalk(goal).Layers() {
		c.layers = append(c.layers, slices.Clone(layer)) // a copy, so that the walk's outgrown lists are let go
		c.boards += len(layer)
	}
	return c
}
