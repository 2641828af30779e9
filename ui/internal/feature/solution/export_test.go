package solution

import (
	"slices"
	"testing"

	"slidewise/ui/internal/draw/drawtest"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace/tracetest"
)

func TestAStripHasEachBoardAboveItsMove(t *testing.T) {
	start := tracetest.Puzzle(t, tracetest.Nilsson).Start
	page := drawtest.ReadPDF(t, Item(start, tracetest.NilssonsMoves, "blank"))[0]
	if got := page.Boards(start.Size()); !slices.Equal(got, tracetest.NilssonsPath) {
		t.Fatalf("the boards are %q", got)
	}
	trays := page.Filled(palette.Tray)
	for i, want := range []string{
		"Start", "1. Blank up", "2. Blank up", "3. Blank left", "4. Blank down", "5. Blank right",
	} {
		if label, _ := page.Find(want); !trays[i].Holds(drawtest.Point{X: label.X, Y: label.Y + 40}) {
			t.Errorf("%q is not under board %d: %v", want, i, label)
		}
	}
}
