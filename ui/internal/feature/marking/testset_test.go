package marking

import (
	"math/rand/v2"
	"slices"
	"testing"

	"slidewise/model"
	"slidewise/solver"
)

func testSet(t *testing.T, size model.Size, count int, seed uint64) []model.Puzzle {
	t.Helper()
	puzzles, err := TestSet(t.Context(), model.BlankLast.Board(size), model.UnitCost, count, 0, seed)
	if err != nil {
		t.Fatal(err)
	}
	return puzzles
}

func TestASetHasDifferentBoardsAndEndsWithTheAwkwardOnes(t *testing.T) {
	size := model.Size{Rows: 2, Cols: 3}
	puzzles, seen := testSet(t, size, 40, 1), map[model.Puzzle]bool{}
	solved := slices.IndexFunc(puzzles, func(p model.Puzzle) bool { return p.Start == p.Goal })
	for i, puzzle := range puzzles {
		if seen[puzzle] || puzzle.Solvable() != (i <= solved) {
			t.Errorf("board %d is %v, and the solved one is board %d", i, puzzle.Start, solved)
		}
		seen[puzzle] = true
	}
	if len(puzzles) != 40 || solved == 39 {
		t.Errorf("%d boards, of which %d are solvable", len(puzzles), solved+1)
	}
	if !slices.Equal(puzzles, testSet(t, size, 40, 1)) || slices.Equal(puzzles, testSet(t, size, 40, 2)) {
		t.Error("the seed does not decide the boards")
	}
	if all := testSet(t, model.Size{Rows: 2, Cols: 2}, 100, 1); len(all) != 24 {
		t.Errorf("%d of the 24 boards of 2×2", len(all))
	}
}

func TestJudgeLinesShowRowsOnlyWhereTheShapeIsInDoubt(t *testing.T) {
	key := keyOf(t, "1 2/0 3", "1 2 3/0 4 5")
	if got := JudgeLines([]model.Puzzle{key[0].Puzzle, key[1].Puzzle}); got != "1 2 x 3\n1 2 3 / x 4 5\n" {
		t.Errorf("%q", got)
	}
}

var twoByFour = model.BlankLast.Board(model.Size{Rows: 2, Cols: 4})

func TestTrapsMisleadFarMoreSlippedHeuristicsThanOtherBoardsDo(t *testing.T) {
	g, rng := newGraph(t.Context(), twoByFour, 0), rand.New(rand.NewPCG(1, 0))
	byOverestimate, byClosing := g.traps(t.Context(), g.withDecoys(rng), 10, rng)
	if len(byOverestimate) != 10 || len(byClosing) != 10 {
		t.Fatalf("%d and %d traps, want 10 of each", len(byOverestimate), len(byClosing))
	}
	search := newClosedSearch(g)
	longAnswers := func(boards []model.Board) (count int) {
		rng := rand.New(rand.NewPCG(2, 0)) // other slips than those for which the traps were set
		for n := range 16 {
			value := g.values(slipped(twoByFour, slipsOf(n, rng), rng))
			for _, board := range boards {
				if i := slices.Index(g.boards, board); search.length(int32(i), value) > g.nodes[i].distance {
					count++
				}
			}
		}
		return count
	}
	over, closing := longAnswers(byOverestimate), longAnswers(byClosing)
	others := longAnswers(shuffled(g.boards, rng)[:10])
	if min(over, closing) <= 2*others {
		t.Errorf("the traps drew %d and %d long answers, and other boards %d", over, closing, others)
	}
}

func TestTheSolverIsMisledWhereTheGraphSaysSo(t *testing.T) {
	g, rng := newGraph(t.Context(), twoByFour, 0), rand.New(rand.NewPCG(1, 0))
	if value := g.values(slipped(twoByFour, nil, rng)); len(g.misled(value)) > 0 || !g.consistent(value) {
		t.Error("Manhattan with no slip is found at fault")
	}
	h := slipped(twoByFour, nil, rng)
	for _, costs := range h {
		for cell := range costs {
			costs[cell] *= 2
		}
	}
	misled := g.misled(g.values(h))
	if len(misled) < 20 {
		t.Fatalf("twice Manhattan misleads on %d boards", len(misled))
	}
	for _, i := range misled[:20] {
		puzzle := model.Puzzle{Start: g.boards[i], Goal: twoByFour}
		length, _ := costBy(t.Context(), puzzle, solver.Options{Algorithm: solver.AStar, Weight: 2})
		if length <= g.nodes[i].distance {
			t.Errorf("%v is solved in %d moves", puzzle.Start, length)
		}
	}
}
