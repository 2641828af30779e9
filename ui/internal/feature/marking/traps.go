package marking

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"slidewise/model"
)

// traps returns boards that between them mislead A* under many slipped heuristics. A slip can mislead in two ways:
// it overestimates, or it has a board expanded by a dear path and then closed for good.
func (g *graph) traps(ctx context.Context, candidates []int32, count int,
	rng *rand.Rand) (byOverestimate, byClosing []model.Board) {
	const (
		heuristics = 32
		budget     = 2_500_000 // expansions for each heuristic that is searched with
		enough     = 12        // boards for each
	)
	var overestimated, closed [][]int32 // the boards that each heuristic gets wrong
	search := newClosedSearch(g)
	for n := 0; n < heuristics && ctx.Err() == nil; n++ {
		value := g.values(slipped(g.boards[0], slipsOf(n, rng), rng))
		misled := g.misled(value)
		overestimated = append(overestimated, misled)
		if n >= 2*int(slipCount) || len(misled) >= enough || g.consistent(value) { // unlikely, caught already, or safe
			continue
		}
		var wrong []int32
		search.expanded = 0
		for i := 0; i < len(candidates) && search.expanded < budget && len(wrong) < enough; i++ {
			board, distance := candidates[i], g.nodes[candidates[i]].distance
			if search.length(board, value) > distance {
				wrong = append(wrong, board)
			}
		}
		closed = append(closed, wrong)
	}
	return g.cover(overestimated, count), g.cover(closed, count)
}

// consistent reports whether no move changes a heuristic by more than one.
// Then A* first expands every board by its cheapest path.
func (g *graph) consistent(value []int16) bool {
	for i, n := range g.nodes {
		for _, j := range n.nearer {
			if max(value[i]-value[j], value[j]-value[i]) > unit {
				return false
			}
		}
	}
	return true
}

// cover picks up to count boards from some lists. Each next board is the best for the lists that have had fewest picked.
func (g *graph) cover(lists [][]int32, count int) (boards []model.Board) {
	// Whole numbers, so that every machine picks the same boards.
	worth, score := slices.Repeat([]int64{1 << 40}, len(lists)), make([]int64, len(g.nodes))
	holders := make([]uint64, len(g.nodes)) // a bit for each list
	for n, list := range lists {
		for _, i := range list {
			score[i] += worth[n]
			holders[i] |= 1 << n
		}
	}
	for len(boards) < count {
		best := slices.Index(score, slices.Max(score))
		if score[best] <= 0 {
			break
		}
		boards = append(boards, g.boards[best])
		for n, list := range lists {
			if holders[best]&(1<<n) == 0 || worth[n] < 1<<30 {
				continue
			}
			worth[n] /= 2
			for _, i := range list {
				score[i] -= worth[n]
			}
		}
		score[best] = 0
	}
	return boards
}

// misled lists the boards on which A* with a heuristic gives too long an answer, however it breaks ties.
// A* finishes first the path whose highest f is lowest, so it is enough to compare that peak, less the
// board's distance, between the best shortest path and the best path of two moves more. No search is run.
func (g *graph) misled(value []int16) (boards []int32) {
	const never = math.MaxInt16 / 2
	shortest, longer := make([]int16, len(value)), make([]int16, len(value))
	shortest[0], longer[0] = value[0], never
	for i := 1; i < len(g.nodes); i++ {
		n := &g.nodes[i]
		best := int16(never)
		for _, j := range n.nearer {
			best = min(best, shortest[j])
		}
		shortest[i] = max(best, value[i]-int16(n.distance*unit))
	}
	for i := 1; i < len(g.nodes); i++ {
		n := &g.nodes[i]
		best := int16(never)
		for _, j := range n.nearer {
			best = min(best, longer[j])
		}
		for _, j := range n.farther {
			best = min(best, shortest[j]+2*unit)
		}
		longer[i] = max(best, value[i]-int16(n.distance*unit))
		if longer[i] < shortest[i] {
			boards = append(boards, int32(i))
		}
	}
	return boards
}
