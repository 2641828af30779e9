package search

import (
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/draw/drawtest"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace/tracetest"
)

func TestEachSidesNodesStandAtTheirDepth(t *testing.T) {
	// The start has three children and the goal four. Then the start's first child has three.
	frame := tracetest.Record(t, tracetest.Nilsson, solver.Options{Algorithm: solver.BidirectionalBFS}).At(3)
	page := drawtest.ReadPlot(DepthsChart(frame)(palette.Light))
	for role, want := range map[palette.Role]string{
		palette.AccentWash: "-0.4..0=1 0.6..1=3 1.6..2=3", palette.Accent: "-0.4..0=1 0.6..1=1 1.6..2=0",
		palette.SecondWash: "0..0.4=1 1..1.4=4", palette.Second: "0..0.4=1 1..1.4=0",
	} {
		if got := drawtest.Bars(page.Filled(role)); got != want {
			t.Errorf("%s: got %s, want %s", role, got, want)
		}
	}
}
