package solver_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/solver/internal/sandbox"
)

func TestMain(m *testing.M) { sandbox.Run(m) }

// available lists the heuristics that a size can use without a build on request.
func available(size model.Size) []solver.Heuristic {
	return slices.DeleteFunc(solver.Heuristics(), func(h solver.Heuristic) bool {
		return h == solver.PDBLarge || h == solver.Nilsson || h.Check(size) != nil
	})
}

// groupDistances is a plain search for the fewest moves of some tiles.
// The others are all written as tile 99, and move for nothing.
func groupDistances(goal model.Board, group []int) func(model.Board) int {
	abstract := func(board model.Board) (key [16]uint8) {
		for cell, tile := range board.Tiles() {
			key[cell] = uint8(tile)
			if tile != model.Blank && !slices.Contains(group, tile) {
				key[cell] = 99
			}
		}
		return key
	}
	distances := map[[16]uint8]int{}
	for layer, depth := []model.Board{goal}, 0; len(layer) > 0; depth++ {
		var next []model.Board
		for i := 0; i < len(layer); i++ {
			if _, seen := distances[abstract(layer[i])]; seen {
				continue
			}
			distances[abstract(layer[i])] = depth
			for move := model.Up; move <= model.Right; move++ {
				if child, _ := layer[i].Move(move); abstract(child)[layer[i].Cell(model.Blank)] == 99 {
					layer = append(layer, child)
				} else {
					next = append(next, child)
				}
			}
		}
		layer = next
	}
	return func(board model.Board) int { return distances[abstract(board)] }
}

func TestTablesAgainstTrueDistances(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, size := range []model.Size{{Rows: 2, Cols: 2}, {Rows: 2, Cols: 3}, {Rows: 4, Cols: 2}, threeByThree} {
		for home := range min(size.Cells(), 5) {
			goal := model.Random(model.BlankLast.Board(size), rng)
			goal = goal.Swap(home, goal.Cell(model.Blank))
			estimator, err := solver.NewEstimator(t.Context(), goal, solver.PDB)
			if err != nil {
				t.Fatal(err)
			}
			truths := map[string]func(model.Board) int{}
			for board, distance := range trueDistances(goal) {
				estimate := estimator.Estimate(board)
				if h := int(estimate.H); h > distance || (distance-h)%2 != 0 {
					t.Fatalf("%v to %v: h is %d of %d", board, goal, h, distance)
				}
				for _, group := range estimate.Groups {
					name := fmt.Sprint(group.Tiles)
					if truths[name] == nil {
						truths[name] = groupDistances(goal, group.Tiles)
					}
					if want := truths[name](board); group.Moves != want {
						t.Fatalf("%v to %v: %+v, want %d", board, goal, group, want)
					}
				}
			}
		}
	}
}

func TestTablesServeEveryHomeOfTheBlank(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for home := range 16 {
		goal := model.Random(model.BlankLast.Board(model.Size{Rows: 4, Cols: 4}), rng)
		goal = goal.Swap(home, goal.Cell(model.Blank))
		p := model.Puzzle{Start: model.Scramble(goal, 40, rng), Goal: goal}
		want := solve(t, p, solver.Options{Algorithm: solver.IDAStar})
		for _, algorithm := range []solver.Algorithm{solver.AStar, solver.IDAStar} {
			mustReach(t, p, solve(t, p, solver.Options{Algorithm: algorithm, Heuristic: solver.PDB}), len(want.Moves))
		}
	}
}

func sameSearch(t *testing.T, p model.Puzzle, got, want solver.Result) {
	t.Helper()
	got.Elapsed = want.Elapsed
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%v:\n got %+v\nwant %+v", p, got, want)
	}
}

// An observer makes IDA* run its plain loop.
func TestKernelsAgreeWithThePlainLoop(t *testing.T) {
	rng, orders := rand.New(rand.NewPCG(5, 6)), solver.OrderRule.Values()
	for i := range 120 {
		size := []model.Size{{Rows: 2, Cols: 2}, threeByThree, {Rows: 2, Cols: 5}, {Rows: 4, Cols: 3}, {Rows: 4, Cols: 4}}[i%5]
		goal := model.Random(model.BlankLast.Board(size), rng)
		p := model.Puzzle{Start: model.Scramble(goal, rng.IntN(45), rng), Goal: goal}
		for _, h := range []solver.Heuristic{solver.Manhattan, solver.PDB} {
			options := solver.Options{Algorithm: solver.IDAStar, Heuristic: h, MaxExpanded: []int64{0, 300}[i%2]}
			options.Order = solver.Order(orders[i%len(orders)])
			tuned := solve(t, p, options)
			options.Observer = func(solver.Event) {}
			sameSearch(t, p, tuned, solve(t, p, options))
		}
	}
}

func TestARoundSharedAmongCoresIsTheSameSearch(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	p := puzzle(t, "15 14 0 4/11 1 6 13/7 5 8 9/3 2 10 12", "first") // Korf's 17th
	options := solver.Options{Algorithm: solver.IDAStar, Heuristic: solver.PDB}
	shared := solve(t, p, options)
	if last := shared.Rounds[len(shared.Rounds)-1]; shared.Expanded-last.Expanded < 100_000 {
		t.Fatalf("too easy to be shared: %+v", shared.Rounds)
	}
	options.MaxExpanded = 1 << 40 // which needs an exact count, and so one core
	sameSearch(t, p, shared, solve(t, p, options))
	mustReach(t, p, shared, 66)
}
