package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"

	"slidewise/model"
	"slidewise/solver/internal/pdb"
	"slidewise/solver/internal/store"
)

var goal = model.BlankLast.Board(model.Size{Rows: 4, Cols: 3})

func tablesForGoal(t *testing.T) *pdb.Heuristic {
	set, err := pdb.NewSet(pdb.KeyFor(goal, false))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(set.Free)
	if err := set.Build(t.Context(), func(float64) {}); err != nil {
		t.Fatal(err)
	}
	return set.For(goal)
}

func tilesOf(board model.Board) (tiles []uint8) {
	for _, tile := range board.Tiles() {
		tiles = append(tiles, uint8(tile))
	}
	return tiles
}

func steps(blank uint8, last model.Move) (all []store.Step) {
	for move := model.Up; move <= model.Right; move++ {
		if to, ok := goal.Size().Neighbour(int(blank), move); ok && move != last.Opposite() {
			all = append(all, store.Step{Move: move, To: uint8(to)})
		}
	}
	return all
}

// run searches as if earlier rounds had done enough work for every round to be shared.
func run(s *Search, start model.Board, h *pdb.Heuristic) {
	s.Start, s.Goal, s.Steps, s.Expanded = tilesOf(start), tilesOf(goal), steps, minSharedWork+1
	round := Patterns(s, h)
	for bound := int(h.Of(s.Start).H); !round(bound) && !s.Paused; {
		bound += BoundStep
	}
}

func TestConcurrentWorkersGiveWhatOneGives(t *testing.T) {
	h, rng := tablesForGoal(t), rand.New(rand.NewPCG(1, 2))
	for range 100 {
		start := model.Random(goal, rng)
		one, five := &Search{Workers: 1}, &Search{Workers: 5}
		for _, s := range []*Search{one, five} {
			s.PollEvery, s.MayExpand = 256, func() bool { return true }
			run(s, start, h)
		}
		if !one.Solved || !five.Solved || five.Counts != one.Counts || !slices.Equal(five.Moves, one.Moves) {
			t.Errorf("%v: five workers give %+v and %v, one gives %+v and %v", start, five.Counts, five.Moves, one.Counts, one.Moves)
		}
		if slices.Max(five.path[splitDepth+1:]) != 0 {
			t.Errorf("%v: the caller searched below the split, so the round was not shared", start)
		}
	}
}

func TestConcurrentWorkersCanBeStopped(t *testing.T) {
	// The board is unsolvable and the caller never reaches a poll, so only the watch over the workers can end this.
	s := &Search{Workers: 5, PollEvery: 1 << 40, MayExpand: func() bool { return false }}
	run(s, goal.Swap(0, 1), tablesForGoal(t))
	if s.Solved || s.Expanded <= minSharedWork+1 {
		t.Errorf("solved %t after %+v", s.Solved, s.Counts)
	}
}

func TestConcurrentWorkersPauseWhereOneDoes(t *testing.T) {
	h, rng, paused := tablesForGoal(t), rand.New(rand.NewPCG(5, 6)), 0
	for range 100 {
		start := model.Random(goal, rng)
		one, five := &Search{Workers: 1}, &Search{Workers: 5}
		for _, s := range []*Search{one, five} {
			s.PollEvery, s.MayExpand, s.PauseAfter = 256, func() bool { return true }, minSharedWork+1000
			run(s, start, h)
		}
		if five.Counts != one.Counts || five.Paused != one.Paused || five.Solved == five.Paused || !slices.Equal(five.Moves, one.Moves) {
			t.Errorf("%v: five workers give %+v, one gives %+v", start, five, one)
		}
		if one.Paused {
			paused++
		}
	}
	if paused == 0 || paused == 100 {
		t.Errorf("%d of 100 searches paused", paused)
	}
}
