package search

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/draw/drawtest"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/trace/tracetest"
)

func TestEachSlideShowsTheTreeAsFarAsItsStep(t *testing.T) {
	record := tracetest.Record(t, tracetest.Nilsson, solver.Options{Algorithm: solver.AStar})
	pages := drawtest.ReadPDF(t, StepsItem(record.At(3), figure.Options{}))
	if len(pages) != 4 {
		t.Fatalf("%d pages", len(pages))
	}
	for step, page := range pages {
		boards := page.Boards(record.Puzzle.Goal.Size())
		if want := []int{1, 4, 7, 9}[step]; len(boards) != want+1+len(record.At(step).Frontier) || // and the goal
			!slices.Contains(boards, tracetest.NilssonsPath[step]) {
			t.Errorf("step %d shows %q, want %d boards with %s", step, boards, want, tracetest.NilssonsPath[step])
		}
		if !strings.Contains(page.Text(), "put the start in the frontier") {
			t.Errorf("step %d lacks the pseudocode", step)
		}
		if title := fmt.Sprintf("Expansion %d of 5", step); step > 0 && !strings.Contains(page.Text(), title) {
			t.Errorf("step %d lacks %q: %s", step, title, page.Text())
		}
	}
}

func TestATreeWithoutAnswersStopsShortOfTheGoal(t *testing.T) {
	record := tracetest.Record(t, tracetest.Nilsson, solver.Options{Algorithm: solver.AStar})
	item := TreeItem(record.At(record.Length()), figure.Options{Selected: trace.None})
	for omit, shown := range map[export.Parts]int{{}: 6, {Answers: true}: 5} {
		boards := drawtest.ReadPDF(t, item.Without(omit))[0].Boards(record.Puzzle.Goal.Size())
		for i, board := range tracetest.NilssonsPath {
			if slices.Contains(boards, board) != (i < shown) {
				t.Errorf("without %+v, want the first %d boards of the solution: %q", omit, shown, boards)
			}
		}
	}
}
