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
func (g *graph) traps(ctx context.Context, candidates []int32, count int, rng *rand.Rand) (byOverestimate, byClosing []model.Board) {
	const (
		heuristics = 48
		budget     = 500_000 // expansions for each of the first, which are the likeliest; the rest get a fifth
	)
	var overestimated, closed [][]int32 // the boards that each heuristic gets wrong
	search := closedSearch{graph: g, closedIn: make([]int32, len(g.nodes))}
	for n := 0; n < heuristics && ctx.Err() == nil; n++ {
		value := g.values(slipped(g.boards[0], slipsOf(n, rng), rng))
		overestimated = append(overestimated, g.misled(value))
		const enough = 40 // a heuristic that errs so often needs no more looking
		var wrong []int32
		search.expanded = 0
		if n >= 2*int(slipCount) {
			search.expanded = budget * 4 / 5
		}
		for i := 0; i < len(candidates) && search.expanded < budget && len(wrong) < enough; i++ {
			if search.length(candidates[i], value) > g.nodes[candidates[i]].distance {
				wrong = append(wrong, candidates[i])
			}
		}
		closed = append(closed, wrong)
	}
	return g.cover(overestimated, count), g.cover(closed, count)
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

// closedSearch is A* that never expands a board twice. It runs on the graph's numbers, many times faster than the solver could.
type closedSearch struct {
	*graph
	closedIn []int32 // the last search that expanded each board
	searches int32
	expanded int
	buckets  [][]waiting // by f, the oldest first
}

type waiting struct{ board, g int32 }

// length returns the length of the answer from a board.
func (s *closedSearch) length(start int32, value []int16) int {
	s.searches++
	clear(s.buckets)
	lowest := 0
	push := func(w waiting) {
		f := int(w.g)*unit + int(value[w.board])
		for len(s.buckets) <= f {
			s.buckets = append(s.buckets, nil)
		}
		s.buckets[f], lowest = append(s.buckets[f], w), min(lowest, f)
	}
	push(waiting{start, 0})
	for {
		for len(s.buckets[lowest]) == 0 {
			lowest++
		}
		next := s.buckets[lowest][0]
		s.buckets[lowest] = s.buckets[lowest][1:]
		if next.board == 0 {
			return int(next.g)
		}
		if s.closedIn[next.board] == s.searches {
			continue
		}
		s.closedIn[next.board] = s.searches
		s.expanded++
		for _, children := range [][]int32{s.nodes[next.board].nearer, s.nodes[next.board].farther} {
			for _, child := range children {
				if s.closedIn[child] != s.searches {
					push(waiting{child, next.g + 1})
				}
			}
		}
	}
}
