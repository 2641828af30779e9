package solution

import (
	"slices"
	"strconv"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/trace/tracetest"
	"slidewise/ui/internal/workspace"
)

func stripOf(t *testing.T, start string, move int) (*Strip, figure.Figure) {
	puzzle := tracetest.Puzzle(t, [2]string{start, "last"})
	result, err := solver.Solve(t.Context(), puzzle, solver.Options{Algorithm: solver.AStar})
	if err != nil {
		t.Fatal(err)
	}
	strip := &Strip{Answer: workspace.Describe(t.Context(), puzzle, result), Move: move}
	return strip, strip.Figure(figure.Point{X: 500, Y: 100})
}

func TestAClickFindsItsBoardAfterTheStripHasMovedOn(t *testing.T) {
	strip, f := stripOf(t, tracetest.Sample[0], 15)
	for move := 14; move <= 16; move++ {
		at := slices.IndexFunc(f.Texts, func(text figure.Text) bool { return text.Text == strconv.Itoa(move) })
		if at < 0 || strip.MoveAt(f.Texts[at].At) != move {
			t.Errorf("move %d is out of view, or a click on it finds another", move)
		}
	}
}

func TestTheStripOfALargeBoardShowsTheWayThatEachTileSlides(t *testing.T) {
	_, f := stripOf(t, "1 2 3 0 4/6 7 8 9 5", 0)
	var got []string
	for _, text := range f.Texts {
		if text.Text != "" {
			got = append(got, text.Text)
		}
	}
	if want := []string{"Start", "1", "4", "←", "2", "5", "↑"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
