package export

import (
	"strings"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/course/trace/tracetest"
	"slidewise/ui/internal/draw/drawtest"
)

func TestAMapHasItsDotsAndTellsOfItsOwnStep(t *testing.T) {
	record := tracetest.Record(t, [2]string{"4 1 2/5 0 3", "last"}, solver.Options{Algorithm: solver.BFS})
	page := drawtest.ReadPDF(t, Map(record.At(4)))[0]
	if page.Pictures != 1 || !strings.Contains(page.Text(), "After 4 expansions") {
		t.Errorf("%d pictures, %s", page.Pictures, page.Text())
	}
}
