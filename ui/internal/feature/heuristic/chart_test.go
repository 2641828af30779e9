package heuristic

import (
	"fmt"
	"math"
	"testing"

	"slidewise/ui/internal/draw/drawtest"
	"slidewise/ui/internal/draw/palette"
)

func TestTheAuditMarksJustTheOverestimates(t *testing.T) {
	report := Report{Counts: [][]int{{1}, {0, 2, 1}, {3, 0, 4, 0, 1}}, Overestimates: 2}
	page := drawtest.ReadPlot(AuditChart(report)(palette.Light))
	for role, want := range map[palette.Role]string{
		palette.H: "(0, 0) (1, 1) (2, 0) (2, 2) ", palette.Bad: "(1, 2) (2, 4) ",
	} {
		got := ""
		for _, dot := range page.Filled(role) {
			low, high := dot.Bounds()
			got += fmt.Sprintf("(%v, %v) ", math.Round((low.X+high.X)/2), math.Round((low.Y+high.Y)/2))
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", role, got, want)
		}
	}
	if got := drawtest.Lines(page.Stroked(palette.Muted)); got != "[{0 0} {2 2}]" {
		t.Errorf("the line of exact estimates is %s", got)
	}
}
