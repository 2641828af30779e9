package solver_test

import (
	"container/heap"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"slidewise/model"
	"slidewise/solver"
)

type pricedBoard struct {
	board model.Board
	cost  int
}

type byCost []pricedBoard

func (q byCost) Len() int           { return len(q) }
func (q byCost) Less(i, j int) bool { return q[i].cost < q[j].cost }
func (q byCost) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *byCost) Push(b any)        { *q = append(*q, b.(pricedBoard)) }
func (q *byCost) Pop() (last any) {
	last, *q = (*q)[len(*q)-1], (*q)[:len(*q)-1]
	return last
}

// dijkstra shares nothing with the solver, or with model.Cost.
func dijkstra(start, goal model.Board) int {
	done := map[model.Board]bool{}
	for waiting := (&byCost{{start, 0}}); ; {
		next := heap.Pop(waiting).(pricedBoard)
		if next.board == goal {
			return next.cost
		}
		for move := model.Up; move <= model.Right && !done[next.board]; move++ {
			if child, legal := next.board.Move(move); legal {
				heap.Push(waiting, pricedBoard{child, next.cost + child.Tile(next.board.Cell(model.Blank))})
			}
		}
		done[next.board] = true
	}
}

func drawCostedPuzzle(t *rapid.T) model.Puzzle {
	size := rapid.SampledFrom([]model.Size{{Rows: 2, Cols: 2}, {Rows: 2, Cols: 3}, {Rows: 4, Cols: 2},
		{Rows: 3, Cols: 3}, {Rows: 3, Cols: 4}, {Rows: 4, Cols: 4}, {Rows: 5, Cols: 5}}).Draw(t, "size")
	goal, err := model.NewBoard(size, rapid.Permutation(model.BlankLast.Board(size).Tiles()).Draw(t, "goal"))
	if err != nil {
		t.Fatal(err)
	}
	most := 24
	if size.Cells() > 9 {
		most = 8 // or the reference would take too long
	}
	start, last := goal, model.Move(4)
	for range rapid.IntRange(0, most).Draw(t, "moves") {
		move := model.Move(rapid.IntRange(0, 3).Draw(t, "move"))
		if next, legal := start.Move(move); legal && move != last.Opposite() {
			start, last = next, move
		}
	}
	return model.Puzzle{Start: start, Goal: goal, Cost: model.TileCost}
}

func TestCheapestPathMethodsAgreeWithDijkstra(t *testing.T) {
	methods := []solver.Options{
		{}, {Algorithm: solver.UniformCost}, {Algorithm: solver.AStar}, {Algorithm: solver.IDAStar}, {Algorithm: solver.RBFS},
		{Algorithm: solver.AStar, Heuristic: solver.Misplaced}, {Algorithm: solver.AStar, Heuristic: solver.Euclidean},
		{Algorithm: solver.UniformCost, Rules: solver.Rules{Ties: solver.Oldest, Duplicates: solver.Closed}},
		{Algorithm: solver.AStar, Rules: solver.Rules{Ties: solver.PythonHeap, Duplicates: solver.ClosedAgain}},
	}
	rapid.Check(t, func(rt *rapid.T) {
		puzzle := drawCostedPuzzle(rt)
		least := dijkstra(puzzle.Start, puzzle.Goal)
		for _, method := range methods {
			result, err := solver.Solve(t.Context(), puzzle, method)
			path, paid := puzzle.Start.Path(result.Moves), 0
			for i, board := range path[1:] {
				paid += board.Tile(path[i].Cell(model.Blank))
			}
			if err != nil || path[len(path)-1] != puzzle.Goal || paid != least || result.Cost != least || !result.Optimal {
				rt.Fatalf("%+v paid %d, and the least is %d: %+v, %v", method, paid, least, result, err)
			}
		}
	})
}

func TestEveryEventHasItsDepthAndItsCost(t *testing.T) {
	puzzle := costed(t, "1 2 3/5 0 6/4 7 8")
	for _, algorithm := range solver.Algorithms() {
		options := solver.Options{Algorithm: algorithm}
		if options.CheckPuzzle(puzzle) != nil {
			continue
		}
		type node struct {
			board    model.Board
			depth, g int32
		}
		nodes := map[int32]node{}
		options.Observer = func(e solver.Event) {
			want := node{board: [...]model.Board{puzzle.Start, puzzle.Goal}[e.Side]}
			if parent, ok := nodes[e.Parent]; ok {
				want.board, _ = parent.board.Move(e.Move)
				want.depth, want.g = parent.depth+1, parent.g+int32(want.board.Tile(parent.board.Cell(model.Blank)))
			}
			if e.Kind == solver.Expanded || e.Kind == solver.Reached {
				want = nodes[e.Node]
			}
			if e.Depth != want.depth || e.G != want.g {
				t.Fatalf("%s: %+v should have depth %d and g %d", algorithm, e, want.depth, want.g)
			}
			if e.Node >= 0 {
				nodes[e.Node] = want
			}
		}
		if _, err := solver.Solve(t.Context(), puzzle, options); err != nil {
			t.Fatal(err)
		}
	}
}

func costed(t *testing.T, start string) model.Puzzle {
	t.Helper()
	puzzle := model.Puzzle{Cost: model.TileCost}
	if err := puzzle.Start.UnmarshalText([]byte(start)); err != nil {
		t.Fatal(err)
	}
	puzzle.Goal = model.BlankLast.Board(puzzle.Start.Size())
	return puzzle
}

func TestTheFewestMovesNeedNotBeCheapest(t *testing.T) {
	puzzle := costed(t, "2 5 3/4 1 0/7 8 6")
	for _, c := range []struct {
		options solver.Options
		moves   int
		optimal bool
	}{
		{solver.Options{Algorithm: solver.BFS}, 11, false},
		{solver.Options{Algorithm: solver.BidirectionalBFS}, 11, false},
		{solver.Options{Algorithm: solver.IterativeDeepening}, 11, false},
		{solver.Options{Algorithm: solver.UniformCost}, 15, true},
		{solver.Options{Algorithm: solver.AStar, Heuristic: solver.Formula("sum(tiles, .number * (.dx + .dy))")}, 15, true},
	} {
		result, err := solver.Solve(t.Context(), puzzle, c.options)
		if err != nil || len(result.Moves) != c.moves || result.Optimal != c.optimal || (result.Cost == 45) != c.optimal {
			t.Errorf("%+v: %+v, %v", c.options, result, err)
		}
	}
}

func TestWhatCannotTakeCostsIsRefusedByName(t *testing.T) {
	for name, options := range map[string]solver.Options{
		"biastar":  {Algorithm: solver.BidirectionalAStar},
		"pdb":      {Algorithm: solver.IDAStar, Heuristic: solver.PDB},
		"gaschnig": {Algorithm: solver.AStar, Heuristic: solver.Formula("max(manhattan, gaschnig)")},
	} {
		_, err := solver.Solve(t.Context(), costed(t, "1 2 3/4 5 6/7 0 8"), options)
		if err == nil || !strings.Contains(err.Error(), name+" needs every move to cost 1") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAWeightedEstimateFitsOnTheLargestBoard(t *testing.T) {
	size := model.Size{Rows: 10, Cols: 10}
	goal := model.BlankLast.Board(size)
	turned, want := goal, 0
	for cell := range size.Cells() / 2 {
		turned = turned.Swap(cell, size.Cells()-1-cell)
	}
	for cell := range size.Cells() {
		want += turned.Tile(cell) * (max(9-cell/10*2, cell/10*2-9) + max(9-cell%10*2, cell%10*2-9))
	}
	estimator, err := solver.EstimatorFor(t.Context(), model.Puzzle{Goal: goal, Cost: model.TileCost}, solver.Manhattan)
	if err != nil {
		t.Fatal(err)
	}
	if h, _ := estimator.H(turned); h != float64(want) {
		t.Errorf("h is %g, not %d", h, want)
	}
}
