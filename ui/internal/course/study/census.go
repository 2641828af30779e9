package study

import (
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
	// A board's neighbours lie one layer nearer or farther, so only those two layers need looking up.
	c := &census{}
	nearer, present := map[model.Board]bool{}, map[model.Board]bool{goal: true}
	for layer := []model.Board{goal}; len(layer) > 0; {
		c.layers = append(c.layers, layer)
		c.boards += len(layer)
		layer = nil
		farther := map[model.Board]bool{}
		for _, board := range c.layers[len(c.layers)-1] {
			for move := model.Up; move <= model.Right; move++ {
				child, legal := board.Move(move)
				if legal && !nearer[child] && !farther[child] {
					farther[child] = true
					layer = append(layer, child)
				}
			}
		}
		nearer, present = present, farther
	}
	return c
}
