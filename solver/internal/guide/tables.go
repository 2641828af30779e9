package guide

import (
	_ "embed"
	"encoding/binary"
	"sync"
)

// Unit is the value of one move.
const Unit = 256

// Tables are weights, set out for looking up.
type Tables struct {
	patterns
	weights []int16
	sharing *sharing
}

// Set fills the tables from weights, of which there are as many as Untrained returns.
func (t *Tables) Set(weights []int16) {
	fill := func(table, which []int16) {
		for i, weight := range which {
			table[i] = weights[weight]
		}
	}
	s := shared()
	for view := range views {
		for axis := range axes {
			fill(t.window[view][axis][:], s.window[view][axis][:windowIndex(coarse.size(), 0, 0, 0)])
			fill(t.pair[view][axis][:], s.pair[view][axis][:pairIndex(fine.size(), 0)])
		}
	}
	t.weights, t.sharing = weights, s
	fill(t.blank[:], s.blank[:])
	t.conflict = weights[s.conflict]
}

// Untrained returns the weights that training starts from. A tile costs more for each further step from home,
// so that none is left stranded, and a linear conflict costs 1.4 moves.
func Untrained() []int16 {
	s := shared()
	weights := make([]int16, s.count)
	for i, weight := range s.tile {
		o := offsetAt(i)
		steps := max(o.rows, -o.rows) + max(o.cols, -o.cols)
		weights[weight] = int16(Unit * (60*steps + 12*(o.rows*o.rows+o.cols*o.cols)) / 100)
	}
	weights[s.conflict] = Unit * 14 / 10
	return weights
}

//go:generate go run ./train weights.bin
//go:embed weights.bin
var weightsFile []byte

// Learned returns the tables of the weights that the trainer wrote.
var Learned = sync.OnceValue(func() *Tables {
	weights, tables := make([]int16, len(weightsFile)/2), new(Tables)
	for i := range weights {
		weights[i] = int16(binary.LittleEndian.Uint16(weightsFile[2*i:]))
	}
	tables.Set(weights)
	return tables
})
