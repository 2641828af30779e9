package study

import (
	"sync"

	"slidewise/model"
)

// MaxCensusCells is the most cells whose boards can all be listed at once.
const MaxCensusCells = 9

// census lists every board that can reach a goal, with its distance.
type census struct {
	layers   [][]model.Board
	distance map[model.Board]uint8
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
	c := &census{distance: map[model.Board]uint8{goal: 0}}
	for layer := []model.Board{goal}; len(layer) > 0; {
		c.layers = append(c.layers, layer)
		layer = nil
		for _, board := range c.layers[len(c.layers)-1] {
			for move := model.Up; move <= model.Right; move++ {
				child, _ := board.Move(move)
				if _, seen := c.distance[child]; !seen {
					c.distance[child] = uint8(len(c.layers))
					layer = append(layer, child)
				}
			}
		}
	}
	return c
}
