package solution

import (
	"math"
	"slices"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace/tracetest"
	"slidewise/ui/internal/workspace"
)

func TestEachBarIsAsHighAsItsCountAndTheyAddUpToTheExpansions(t *testing.T) {
	puzzle := tracetest.Puzzle(t, [2]string{"2 3 4/1 5 0/7 6 8", "last"})
	for _, algorithm := range solver.Algorithms() {
		result, err := solver.Solve(t.Context(), puzzle, solver.Options{Algorithm: algorithm, CountDepths: true})
		bars, _ := barsOf(result)
		var sum int64
		for _, b := range bars {
			sum += b.count
		}
		if err != nil || sum != result.Expanded {
			t.Errorf("%s: the bars hold %d of %d: %v", algorithm, sum, result.Expanded, err)
		}
	}

	result, _ := solver.Solve(t.Context(), puzzle, solver.Options{Algorithm: solver.BidirectionalBFS, CountDepths: true})
	f := Bars(result, 232, 11, figure.Point{X: 600, Y: 248}) // 30 to a move, and 200 for the tallest
	type drawn struct {
		move, count int
		fill        palette.Role
	}
	var got []drawn
	for _, box := range f.Boxes {
		got = append(got, drawn{int(box.Centre().X / 30), int(math.Round(box.Size().Y * 232 / 200)), box.Fill})
	}
	for _, want := range []drawn{{8, 108, palette.Accent}, {3, 10, palette.Accent}, {11, 116, palette.Second}} {
		if !slices.Contains(got, want) {
			t.Errorf("want %v in %v", want, got)
		}
	}
	const caption = "116 boards expanded at 8 moves from the goal"
	if !slices.ContainsFunc(f.Texts, func(text figure.Text) bool { return text.Text == caption }) || got[0].move != 11 {
		t.Errorf("move %d is lit, with %v", got[0].move, f.Texts)
	}
}

func TestTheCardsShareTheScaleOfTheirTallestBar(t *testing.T) {
	card := func(fromStart, fromGoal int64) Card {
		result := solver.Result{Status: solver.Solved}
		result.ExpandedAt[solver.FromStart] = []int64{1, fromStart}
		result.ExpandedAt[solver.FromGoal] = []int64{fromGoal}
		return Card{Outcome: workspace.Describe(t.Context(), tracetest.Puzzle(t, tracetest.Sample), result)}
	}
	if got := TallestBar([]Card{card(5, 1), card(2, 9), {}, card(3, 1)}); got != 9 {
		t.Errorf("the scale is %d", got)
	}
}
