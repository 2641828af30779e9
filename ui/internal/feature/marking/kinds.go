package marking

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

func shuffled(boards []model.Board, rng *rand.Rand) []model.Board {
	boards = slices.Clone(boards)
	rng.Shuffle(len(boards), func(i, j int) { boards[i], boards[j] = boards[j], boards[i] })
	return boards
}

// edges returns the goal, the farthest boards, those one move away, and the nearest with the blank in each
// corner and a few other cells.
func (g *graph) edges(rng *rand.Rand) []model.Board {
	goal, last := g.boards[0], len(g.boards)-1
	boards := []model.Board{goal, g.boards[last], g.boards[1], g.boards[2], g.boards[last-1]}
	size := goal.Size()
	cells := append([]int{0, size.Cols - 1, size.Cells() - size.Cols, size.Cells() - 1},
		rng.Perm(size.Cells())[:min(5, size.Cells())]...)
	for _, cell := range cells {
		i := slices.IndexFunc(g.nodes, func(n node) bool { return int(n.blank) == cell && n.distance > 1 })
		if i >= 0 {
			boards = append(boards, g.boards[i])
		}
	}
	return boards
}

// withDecoys returns boards with many decoys, taking the best of each distance in turn.
func (g *graph) withDecoys(rng *rand.Rand) (boards []int32) {
	const fromEach = 150
	decoys := g.decoys()
	layers := make([][]int, g.nodes[len(g.nodes)-1].distance+1)
	for _, i := range rng.Perm(len(g.nodes)) {
		if decoys[i] > 0 {
			layers[g.nodes[i].distance] = append(layers[g.nodes[i].distance], i)
		}
	}
	for _, layer := range layers {
		slices.SortStableFunc(layer, func(a, b int) int { return cmp.Compare(decoys[b], decoys[a]) })
	}
	for rank := range fromEach {
		for _, layer := range slices.Backward(layers) {
			if rank < max(1, len(layer)/20) && len(layer) > 0 {
				boards = append(boards, int32(layer[rank]))
			}
		}
	}
	return boards
}

// deeperBoards returns boards deeper than the graph reaches, if there are any, yet within reach of a student's A*.
func (g *graph) deeperBoards(ctx context.Context, maxLength int, rng *rand.Rand) (boards []model.Board, err error) {
	const each, longest = 8, 28
	deepest := min(longest, cmp.Or(maxLength, longest))
	if len(g.boards) <= graphBoards {
		return nil, nil
	}
	for depth := deepest; depth > deepest-4 && err == nil; depth-- {
		var more []model.Board
		more, err = study.AtDepth(ctx, g.boards[0], depth, each, rng)
		boards = append(boards, more...)
	}
	return shuffled(boards, rng), err
}

// unsolvableBoards begins with the goal's last two and first two tiles swapped, and goes on at random.
// The blank comes to every row in turn, since on an even width its row is part of the parity.
func unsolvableBoards(goal model.Board, count int, rng *rand.Rand) []model.Board {
	swap := func(board model.Board, tile int) model.Board { return board.Swap(board.Cell(tile), board.Cell(tile+1)) }
	size := goal.Size()
	boards := []model.Board{swap(goal, size.Cells()-2), swap(goal, 1)}
	for len(boards) < min(20*count, MaxCount) { // on a small size, most are repeats
		board := swap(model.Random(goal, rng), 1)
		if len(boards) >= 2+size.Rows || board.Cell(model.Blank)/size.Cols == len(boards)%size.Rows {
			boards = append(boards, board)
		}
	}
	return boards
}

// exposing returns a few candidates for each known mistake on which that mistake gives too long an answer.
func exposing(ctx context.Context, goal model.Board, candidates []model.Board) (boards []model.Board) {
	const each, budget = 2, 150_000 // expansions
	fewest := map[model.Board]int{}
	for _, search := range mistakenSearches() {
		found, spent := 0, int64(0)
		for i := 0; i < len(candidates) && found < each && spent < budget; i++ {
			puzzle := model.Puzzle{Start: candidates[i], Goal: goal}
			length, expanded := costBy(ctx, puzzle, search.options)
			spent += expanded + searchOverhead
			if _, known := fewest[puzzle.Start]; !known {
				fewest[puzzle.Start], _ = costBy(ctx, puzzle,
					solver.Options{Algorithm: solver.AStar, Heuristic: solver.LinearConflict})
			}
			if least := fewest[puzzle.Start]; least != study.Unknown && length > least {
				boards, found = append(boards, puzzle.Start), found+1
			}
		}
	}
	return boards
}

// cheaperWhenLonger returns boards on which a path of two more moves is cheaper than every shortest one.
// They come from each distance in turn, so that a program which ignores costs fails on a small board too.
func (g *graph) cheaperWhenLonger(cost model.Cost, rng *rand.Rand) (boards []model.Board) {
	const never = 1 << 30
	// best returns the least cost from a board by way of one of some neighbours.
	best := func(board int, neighbours []int32, left []int) int {
		least := never
		for _, next := range neighbours {
			least = min(least, cost.Between(g.boards[board], g.boards[next])+left[next])
		}
		return least
	}
	shortest, longer := make([]int, len(g.nodes)), slices.Repeat([]int{never}, len(g.nodes))
	for i := 1; i < len(g.nodes); i++ {
		shortest[i] = best(i, g.nodes[i].nearer, shortest)
	}
	layers := make([][]model.Board, g.nodes[len(g.nodes)-1].distance+1)
	for i, n := range g.nodes {
		if longer[i] = min(best(i, n.nearer, longer), best(i, n.farther, shortest)); longer[i] < shortest[i] {
			layers[n.distance] = append(layers[n.distance], g.boards[i])
		}
	}
	for range MaxCount / len(layers) {
		for _, layer := range layers {
			if len(layer) > 0 {
				boards = append(boards, layer[rng.IntN(len(layer))])
			}
		}
	}
	return boards
}
