package solver_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/solver"
)

func TestAFormulaSearchesAsTheHeuristicThatItSpells(t *testing.T) {
	p := puzzle(t, "2 3 4/1 5 0/7 6 8", "last")
	for h, text := range map[solver.Heuristic]string{
		solver.Manhattan:          "sum(tiles, .dx + .dy)",
		solver.Misplaced:          "count(tiles, .row != .home_row || .col != .home_col)",
		solver.Euclidean:          "sum(tiles, sqrt(.dx^2 + .dy^2))",
		solver.LinearConflict:     "max(linear_conflict, misplaced / 2)",
		solver.ManhattanWithBlank: "manhattan + blank.dx + blank.dy",
		solver.PairwiseConflict: `manhattan + 2 * sum(tiles, let a = #; count(tiles,
			a.row == .row && .row == .home_row && a.row == a.home_row && a.col < .col && a.home_col > .home_col ||
			a.col == .col && .col == .home_col && a.col == a.home_col && a.row < .row && a.home_row > .home_row))`,
	} {
		for _, options := range []solver.Options{{Algorithm: solver.AStar}, {Algorithm: solver.AStar, Rules: solver.Rules{Ties: solver.Oldest}}, {Algorithm: solver.IDAStar}} {
			options.Heuristic = h
			want := solve(t, p, options)
			options.Heuristic = solver.Formula(text)
			got := solve(t, p, options)
			if got.Counts != want.Counts || !slices.Equal(got.Moves, want.Moves) || !slices.Equal(got.Rounds, want.Rounds) {
				t.Errorf("%s as a formula gives %+v, want %+v", h, got, want)
			}
		}
	}
}

func TestABadFormulaNamesThePlaceOrTheBoard(t *testing.T) {
	p := puzzle(t, "1 2 3/4 5 6/0 7 8", "last")
	for text, want := range map[string]string{
		" ":                             "is empty",
		"1 + manhatan":                  "character 5 of the formula: unknown name manhatan",
		"manhattan +":                   "ends too soon",
		"sum(tiles, .dz)":               "a tile has no field dz",
		"manhattan > 1":                 "expected a number",
		"tiles":                         "expected a number",
		"nilsson":                       "blank in the centre",
		"manhattan - 1":                 "1 2 3/4 5 6/7 8 0, the formula is negative",
		"blank.row == 1 ? -1 : 0":       "1 2 3/0 5 6/4 7 8, the formula is negative",
		"1 / manhattan":                 "1 2 3/4 5 6/7 8 0, the formula is infinite",
		"1 % manhattan":                 "1 2 3/4 5 6/7 8 0, at character 3",
		"sqrt(manhattan - 1)":           "gives no number",
		"1e9":                           "too large",
		"sum(1..1000000000)":            "a range must",
		"len(repeat('a', 9))":           "may not use repeat",
		"max(map(tiles, tiles))":        "not a list",
		"let a = [1, 1]; max([a, a])":   "may not hold lists",
		"len($env)":                     "unknown name",
		strings.Repeat("1+", 300) + "1": "longer than",
		strings.Repeat("sum(tiles, ", 6) + "1" + strings.Repeat(")", 6): "steps on one board",
	} {
		for _, algorithm := range []solver.Algorithm{solver.AStar, solver.IDAStar, solver.Greedy} {
			_, err := solver.Solve(t.Context(), p, solver.Options{Algorithm: algorithm, Heuristic: solver.Formula(text)})
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s with %q: %v, want %q", algorithm, text, err, want)
			}
		}
	}
}

func TestIDAStarKeepsTheFractionsOfItsBounds(t *testing.T) {
	p := puzzle(t, "2 3 4/1 5 0/7 6 8", "last")
	estimator, err := solver.NewEstimator(t.Context(), p.Goal, solver.Euclidean)
	if err != nil {
		t.Fatal(err)
	}
	result := solve(t, p, solver.Options{Algorithm: solver.IDAStar, Heuristic: solver.Euclidean})
	first, last := result.Rounds[0], result.Rounds[len(result.Rounds)-1]
	if first.Bound != estimator.Estimate(p.Start).H || first.Bound == math.Floor(first.Bound) || last.Bound != 19 || len(result.Moves) != 19 {
		t.Errorf("%d moves, from %+v to %+v", len(result.Moves), first, last)
	}
}

func TestGaschnigIsTheFewestJumpsIntoTheBlank(t *testing.T) {
	goal := model.BlankLast.Board(model.Size{Rows: 2, Cols: 3})
	estimator, err := solver.NewEstimator(t.Context(), goal, solver.Gaschnig)
	if err != nil {
		t.Fatal(err)
	}
	jumps := map[model.Board]int{goal: 0}
	for queue := []model.Board{goal}; len(queue) > 0; queue = queue[1:] {
		board := queue[0]
		if h, _ := estimator.H(board); h != float64(jumps[board]) {
			t.Fatalf("%v has %g, want %d", board, h, jumps[board])
		}
		for cell := range 6 {
			next := board.Swap(cell, board.Cell(model.Blank))
			if _, seen := jumps[next]; !seen {
				jumps[next], queue = jumps[board]+1, append(queue, next)
			}
		}
	}
}

func TestNilssonsSequenceScore(t *testing.T) {
	p := puzzle(t, "0 1 3/8 2 4/7 6 5", "spiral")
	estimator, err := solver.NewEstimator(t.Context(), p.Goal, solver.Nilsson)
	if err != nil || estimator.Estimate(p.Start).H != 17 || estimator.Estimate(p.Goal).H != 0 {
		t.Errorf("%v, %+v", err, estimator.Estimate(p.Start))
	}
}
