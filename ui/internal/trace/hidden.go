package trace

import (
	"cmp"
	"hash/crc64"
	"math/rand/v2"
	"slices"

	"slidewise/solver"
)

// HideFuture returns the frame as one would know it who has only watched this far.
// Its frontier is shuffled, and it has no layers, next node or meeting that are yet to come.
func (f *Frame) HideFuture() *Frame {
	hidden := *f
	hidden.FutureHidden = true
	for side := range hidden.Depths {
		hidden.Depths[side] = f.Depths[side][:len(hidden.Layers(solver.Side(side)))]
	}
	// Each node draws one lot, so that the list keeps its order from step to step.
	seed := crc64.Checksum([]byte(f.Puzzle.Start.String()), crc64.MakeTable(crc64.ISO))
	lot := func(id ID) uint64 { return rand.NewPCG(seed, uint64(id)).Uint64() }
	hidden.Frontier = slices.SortedFunc(slices.Values(f.Frontier), func(a, b ID) int { return cmp.Compare(lot(a), lot(b)) })
	return &hidden
}

// Layers is the record's, without the nodes that are yet to be made if the future is hidden.
func (f *Frame) Layers(side solver.Side) [][]ID {
	all := f.Record.Layers(side)
	if !f.FutureHidden {
		return all
	}
	var known [][]ID
	for _, layer := range all {
		born, _ := slices.BinarySearch(layer, ID(len(f.below)))
		if born == 0 {
			break
		}
		known = append(known, layer[:born])
	}
	return known
}

// Meeting is the record's, unless it lies in a hidden future.
func (f *Frame) Meeting() (FinalMeeting, bool) {
	if f.FutureHidden {
		return f.Met()
	}
	return f.Record.Meeting()
}
