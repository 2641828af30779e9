package study

import (
	"context"
	"fmt"
	"math/rand/v2"

	"slidewise/model"
	"slidewise/solver"
)

// maxWalkedDepth is as deep as a board too large for a census is shuffled, which keeps the proof of its depth quick.
const maxWalkedDepth = 30

// MaxDepth returns the greatest depth that AtDepth offers for a goal.
func MaxDepth(goal model.Board) int {
	if !HasCensus(goal.Size()) {
		return maxWalkedDepth
	}
	return len(CensusOf(goal).Layers) - 1
}

// CountAtDepth returns how many boards lie at a depth from 0 to MaxDepth, or Unknown if the size has too many to list.
func CountAtDepth(goal model.Board, depth int) int {
	if !HasCensus(goal.Size()) {
		return Unknown
	}
	return len(CensusOf(goal).Layers[depth])
}

// AtDepth draws boards whose shortest solution has exactly that many moves. Up to nine
// cells they are drawn uniformly, and none comes again until all have come.
func AtDepth(ctx context.Context, goal model.Board, depth, count int, rng *rand.Rand) ([]model.Board, error) {
	switch most := MaxDepth(goal); {
	case depth < 0:
		return nil, fmt.Errorf("the depth %d is negative", depth)
	case depth > most && HasCensus(goal.Size()):
		return nil, fmt.Errorf("no %v board is %d moves from this goal: the farthest are %d", goal.Size(), depth, most)
	case depth > most:
		return nil, fmt.Errorf("on %v the depth may be up to %d", goal.Size(), most)
	}
	boards := make([]model.Board, 0, count)
	for len(boards) < count {
		if !HasCensus(goal.Size()) {
			board, err := walkToDepth(ctx, goal, depth, rng)
			if err != nil {
				return nil, err
			}
			boards = append(boards, board)
			continue
		}
		layer := CensusOf(goal).Layers[depth]
		for _, i := range rng.Perm(len(layer))[:min(len(layer), count-len(boards))] {
			boards = append(boards, layer[i])
		}
	}
	return boards, nil
}

// walkToDepth walks ever farther until it is deep enough, and then takes the board at that depth on a shortest way back.
func walkToDepth(ctx context.Context, goal model.Board, depth int, rng *rand.Rand) (model.Board, error) {
	for walk := depth; ; walk += 2 {
		start := model.Scramble(goal, walk, rng)
		// A fixed method, so that a seed gives the same boards whatever tables are cached.
		result, err := solver.Solve(ctx, model.Puzzle{Start: start, Goal: goal},
			solver.Options{Algorithm: solver.IDAStar, Heuristic: solver.LinearConflict})
		if err == nil {
			err = ctx.Err()
		}
		if err != nil {
			return model.Board{}, err
		}
		if extra := len(result.Moves) - depth; extra >= 0 {
			return start.Path(result.Moves)[extra], nil
		}
	}
}
