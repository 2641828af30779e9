package compare

import (
	"math"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/draw/drawtest"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/study"
)

func TestACostBarIsAsLongAsItsRunsExpansions(t *testing.T) {
	run := func(algorithm solver.Algorithm, status solver.Status, expanded int64) Run {
		counts := solver.Counts{Expanded: expanded, Generated: 3 * expanded, Stored: 2 * expanded, PeakFrontier: 7}
		return Run{Method: study.Method{Algorithm: algorithm},
			Result: solver.Result{Status: status, Counts: counts}}
	}
	page := drawtest.ReadPlot(CostsChart([]Run{
		run(solver.BFS, solver.Solved, 1234), run(solver.DFS, solver.Stopped, 50_000),
		run(solver.BidirectionalBFS, "", 0),
	})(palette.Light))
	for row, want := range []struct {
		label    string
		expanded float64
		filled   bool
	}{{"1,234", 1234, true}, {"over 50k", 50_000, false}} {
		bars := page.Painted(palette.Light.Color(palette.Accent), want.filled)
		if len(bars) != 1 {
			t.Fatalf("row %d has %d bars", row, len(bars))
		}
		low, high := bars[0].Bounds()
		if low.X != 0 || math.Round(high.X) != want.expanded || math.Round(low.Y+high.Y) != float64(-2*row) {
			t.Errorf("row %d runs from %v to %v, want it to end at %v", row, low, high, want.expanded)
		}
		if label, found := page.Find(want.label); !found || label.X < high.X || label.Y < low.Y || label.Y > high.Y {
			t.Errorf("%q is not beside its bar: %v", want.label, page.Texts)
		}
	}
}
