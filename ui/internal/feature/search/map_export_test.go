package search

import (
	"strings"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/draw/drawtest"
	"slidewise/ui/internal/trace/tracetest"
)

func TestAMapHasItsDotsAndTellsOfItsOwnStep(t *testing.T) {
	record := tracetest.Record(t, [2]string{"4 1 2/5 0 3", "last"}, solver.Options{Algorithm: solver.BFS})
	page := drawtest.ReadPDF(t, MapItem(record.At(4)))[0]
	if page.Pictures != 1 || !strings.Contains(page.Text(), "After 4 expansions") {
		t.Errorf("%d pictures, %s", page.Pictures, page.Text())
	}
}
