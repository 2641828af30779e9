package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"

	"slidewise/model"
)

func TestPruningCyclesFindsTheSamePathByFewerNodes(t *testing.T) {
	h, rng := tablesForGoal(t), rand.New(rand.NewPCG(3, 4))
	prepared := &Search{Start: tilesOf(goal), Steps: steps}
	prepared.PruneCycles()
	var saved int64
	for range 200 {
		start := model.Random(goal, rng)
		plain, pruned, shared := &Search{}, &Search{cycles: prepared.cycles}, &Search{cycles: prepared.cycles, Workers: 3}
		for _, s := range []*Search{plain, pruned, shared} {
			s.PollEvery, s.MayExpand = 256, func() bool { return true }
			run(s, start, h)
		}
		if !slices.Equal(pruned.Moves, plain.Moves) || !slices.Equal(shared.Moves, plain.Moves) || shared.Counts != pruned.Counts {
			t.Errorf("%v: plain %v, pruned %v after %+v, shared %v after %+v", start, plain.Moves, pruned.Moves, pruned.Counts, shared.Moves, shared.Counts)
		}
		saved += plain.Expanded - pruned.Expanded
	}
	if saved <= 0 {
		t.Errorf("pruning saved %d expansions", saved)
	}
}
