package solution

import (
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/drawtest"
	"slidewise/ui/internal/draw/palette"
)

func TestTwoSidesLayersRiseTowardsTheirMeeting(t *testing.T) {
	result := solver.Result{
		Algorithm: solver.BidirectionalBFS, Moves: make([]model.Move, 5), Meeting: 3,
		Trees: []solver.Tree{{Layers: []int64{1, 3, 5, 7}}, {Layers: []int64{1, 4, 8}}},
	}
	page := drawtest.ReadPlot(Layers(result, "move")(palette.Light))
	for role, want := range map[palette.Role]string{
		palette.Accent:     "-0.4..0.4=1 0.6..1.4=3 1.6..2.4=5 2.6..3=7",
		palette.SecondWash: "4.6..5.4=1 3.6..4.4=4 3..3.4=8",
	} {
		if got := drawtest.Bars(page.Filled(role)); got != want {
			t.Errorf("%s: got %s, want %s", role, got, want)
		}
	}
}
