package suboptimal

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"slidewise/model"
	"slidewise/model/yield"
	"slidewise/solver/internal/guide"
)

// Beam is a breadth-first search that keeps only the most promising boards of each layer.
// The same beam always gives the same moves, and several may run at once.
type Beam struct {
	Puzzle model.Puzzle
	Width  int           // at least 1
	Depth  int           // at which it gives up
	Tables *guide.Tables // nil for the learned ones
	Work   *Work
	// MayContinue, if set, is asked before each layer.
	MayContinue func() bool
}

// maxLayersWithoutGain is how many layers may bring no better board before the beam is stuck.
const maxLayersWithoutGain = 60

// seenSlots is the size of a table of hashes that forgets: a slot keeps only the latest board that fell in it.
func (b *Beam) seenSlots() int { return 1 << bits.Len(uint(max(8*b.Width, 1<<13))) }

// Bytes returns the most memory that the beam holds.
func (b *Beam) Bytes() int64 {
	const nodeBytes, guideBytes = 24, 1 << 18
	each := b.Depth/2 + 2*guide.BoardBytes(b.Puzzle.Goal.Size()) + 5*nodeBytes
	return guideBytes + 4*int64(b.seenSlots()) + int64(b.Width)*int64(each)
}

// Run returns the moves to the goal. If it gets stuck or is stopped, it returns those to the best board that it saw.
func (b *Beam) Run(ctx context.Context) (moves []model.Move, solved bool) {
	l := b.firstLayer()
	var past history
	best, bestDepth, bestIndex := l.nodes[0], 0, 0
	for best.hash != 0 && len(l.nodes) > 0 && len(past) < min(b.Depth, bestDepth+maxLayersWithoutGain) &&
		b.mayContinue(ctx) {
		parents := len(l.nodes)
		b.Work.Expanded += int64(parents)
		b.Work.Generated += l.expand()
		l.advance(b.Width)
		b.Work.PeakFrontier = max(b.Work.PeakFrontier, int64(len(l.nodes)))
		b.Work.Stored = max(b.Work.Stored, int64(parents+len(l.nodes)))

		past = past.addLayer(l.nodes, parents)
		for i, n := range l.nodes {
			if n.value < best.value || n.hash == 0 {
				best, bestDepth, bestIndex = n, len(past), i
			}
		}
	}
	moves = past[:bestDepth].movesTo(bestIndex)
	return moves, after(b.Puzzle.Start, moves) == b.Puzzle.Goal
}

func (b *Beam) mayContinue(ctx context.Context) bool {
	yield.Now()
	return ctx.Err() == nil && (b.MayContinue == nil || b.MayContinue())
}

func after(board model.Board, moves []model.Move) model.Board { return board.Path(moves)[len(moves)] }

func (b *Beam) firstLayer() *layer {
	start, goal, tables := b.Puzzle.Start, b.Puzzle.Goal, b.Tables
	if tables == nil {
		tables = guide.Learned()
	}
	g, size, rng := guide.New(tables, goal), goal.Size(), rand.NewPCG(0, 0)
	l := &layer{guide: g, boardBytes: guide.BoardBytes(size), seen: make([]uint32, b.seenSlots())}
	for i := range l.homeKeys {
		l.homeKeys[i], l.cellKeys[i] = rng.Uint64(), rng.Uint64()
	}
	var hash uint64
	for cell, tile := range start.Tiles() {
		if tile != model.Blank {
			home := g.Cell(goal.Cell(tile))
			hash += l.hashChange(home, home, g.Cell(cell))
		}
		for move := model.Up; move <= model.Right; move++ {
			if to, ok := size.Neighbour(cell, move); ok {
				l.neighbours[g.Cell(cell)][move] = g.Cell(to)
			}
		}
	}
	room := b.Width*l.boardBytes + guide.Slack
	l.boards, l.spareBoards = append(make([]uint8, 0, room), g.Board(start)...), make([]uint8, 0, room)
	l.nodes = append(make([]node, 0, b.Width), node{hash: hash, blank: g.Cell(start.Cell(model.Blank))})
	l.children = make([]node, 0, 3*b.Width+1)
	return l
}
