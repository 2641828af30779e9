package suboptimal

import (
	"math/rand/v2"
	"slices"

	"slidewise/model"
	"slidewise/solver/internal/heuristic"
	"slidewise/solver/internal/store"
)

// Beam is a breadth-first search that keeps only the most promising boards of each layer.
type Beam struct {
	Start []uint8
	Steps func(blank uint8, last model.Move) []store.Step
	Guide heuristic.Heuristic
	Width int // at most MaxWidth
	Depth int // at which it gives up
	// MayContinue is asked before each layer.
	MayContinue func() bool
	Work        *Work
}

// MaxWidth lets a board's parent and move share 16 bits.
const MaxWidth = 1 << 14

// maxLayersWithoutGain is how many layers may bring no better board before the beam gives up.
const maxLayersWithoutGain = 100

// seenSlots is the size of a table of hashes that forgets: a slot keeps only the latest board that fell in it.
const seenSlots = 1 << 19

type candidate struct {
	hash uint64
	heuristic.Value
	parent uint16
	store.Step
}

// Bytes returns the most memory that Run holds.
func (b *Beam) Bytes() int64 {
	return 8*seenSlots + int64(b.Width)*int64(2*b.Depth+2*model.MaxSide*model.MaxSide+5*16)
}

// Run returns the moves to the goal, which is where the guide is 0, or else to the best board that it saw.
func (b *Beam) Run() []model.Move {
	cells, rng := len(b.Start), rand.NewPCG(0, 0)
	terms := make([]uint64, cells*cells) // by tile and cell; a board's hash is the XOR of those that changed since the start
	for i := range terms {
		terms[i] = rng.Uint64()
	}
	layer := []candidate{{Value: b.Guide.Of(b.Start), Step: store.Step{Move: store.NoMove, To: uint8(slices.Index(b.Start, model.Blank))}}}
	boards, seen := slices.Clone(b.Start), make([]uint64, seenSlots)
	var children, kept []candidate
	var keptBoards []uint8
	var links [][]uint16 // by depth, each board's parent and move
	best, bestDepth, bestIndex := layer[0].H, 0, 0

	for len(layer) > 0 && len(links) < min(b.Depth, bestDepth+maxLayersWithoutGain) && best > 0 && b.MayContinue() {
		children = children[:0]
		for i, node := range layer {
			tiles := boards[i*cells:][:cells]
			for _, step := range b.Steps(node.To, node.Move) {
				b.Work.Generated++
				term := terms[int(tiles[step.To])*cells:]
				if hash := node.hash ^ term[step.To] ^ term[node.To]; seen[hash%seenSlots] != hash {
					seen[hash%seenSlots] = hash
					children = append(children, candidate{hash, b.Guide.After(node.Value, tiles, step.To, node.To), uint16(i), step})
				}
			}
		}
		kept, keptBoards = lowest(kept[:0], children, b.Width), keptBoards[:0]
		link := make([]uint16, len(kept))
		for i, child := range kept {
			keptBoards = append(keptBoards, boards[int(child.parent)*cells:][:cells]...)
			tiles := keptBoards[i*cells:]
			tiles[layer[child.parent].To], tiles[child.To] = tiles[child.To], model.Blank
			link[i] = child.parent<<2 | uint16(child.Move)
			if child.H < best {
				best, bestDepth, bestIndex = child.H, len(links)+1, i
			}
		}
		b.Work.Expanded += int64(len(layer))
		b.Work.PeakFrontier = max(b.Work.PeakFrontier, int64(len(kept)))
		b.Work.Stored = max(b.Work.Stored, int64(len(layer)+len(kept)))
		links, layer, kept, boards, keptBoards = append(links, link), kept, layer, keptBoards, boards
	}

	moves := make([]model.Move, bestDepth)
	for depth := bestDepth - 1; depth >= 0; depth-- {
		moves[depth], bestIndex = model.Move(links[depth][bestIndex]&3), int(links[depth][bestIndex]>>2)
	}
	return moves
}

// lowest appends the candidates with the lowest h, by counting. Of those that tie for last place it takes the first.
func lowest(kept, candidates []candidate, width int) []candidate {
	if len(candidates) <= width {
		return append(kept, candidates...)
	}
	low, high := candidates[0].H, candidates[0].H
	for _, c := range candidates {
		low, high = min(low, c.H), max(high, c.H)
	}
	counts := make([]int, high-low+1)
	for _, c := range candidates {
		counts[c.H-low]++
	}
	cut := low
	for ; width > counts[cut-low]; cut++ {
		width -= counts[cut-low]
	}
	for _, c := range candidates {
		if c.H == cut && width > 0 {
			kept, width = append(kept, c), width-1
		} else if c.H < cut {
			kept = append(kept, c)
		}
	}
	return kept
}
