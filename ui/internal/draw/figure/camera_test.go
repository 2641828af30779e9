package figure

import (
	"slices"
	"strings"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/trace/tracetest"
	"slidewise/ui/internal/words"
)

func nilsson(t *testing.T) *trace.Record {
	return tracetest.Record(t, tracetest.Nilsson, solver.Options{Algorithm: solver.AStar, Heuristic: solver.Misplaced})
}

func inView(c Camera, r Rect, view Point) bool {
	all := Rect{Max: view}
	return all.union(Rect{c.ToView(r.Min, view), c.ToView(r.Max, view)}) == all
}

func countTexts(f Figure, text string) (count int) {
	for _, drawn := range f.Texts {
		if drawn.Text == text {
			count++
		}
	}
	return count
}

func TestTheFirstStepsOfASearchFillTheView(t *testing.T) {
	for _, algorithm := range []solver.Algorithm{solver.AStar, solver.BFS, solver.BidirectionalBFS} {
		record := tracetest.Record(t, tracetest.Sample, solver.Options{Algorithm: algorithm})
		for step := range 2 {
			f := Search(record.At(step), unselected, view)
			if camera := f.Follow(view, 1); !f.IsTree() || camera.Scale < 1.25 || !inView(camera, f.Drawn.grow(-1, -1), view) {
				t.Errorf("%s, step %d: %v seen by %+v", algorithm, step, f.Drawn, camera)
			}
		}
	}
}

func TestTheSolutionIsMarkedOnceFoundOrIfAsked(t *testing.T) {
	record, asked := nilsson(t), Options{Selected: trace.None, MarksEarly: true}
	marks := func(frame *trace.Frame, options Options) int { return countTexts(Search(frame, options, view), "✓") }
	got := []int{marks(record.At(2), unselected), marks(record.At(2), asked), marks(record.At(2).HideFuture(), asked), marks(record.At(record.Length()), unselected)}
	if want := []int{0, 3, 0, 6}; !slices.Equal(got, want) {
		t.Errorf("%v marks, want %v", got, want)
	}
}

func TestEdgesNameTheirMovesInTheChosenNotation(t *testing.T) {
	frame := nilsson(t).At(1)
	for notation, want := range map[words.Notation]string{words.AsSeen: "6 down,7 right,5 left", words.BlankMoves: "up,left,right", words.TileMoves: "down,right,left", words.TileNumbers: "tile 6,tile 7,tile 5"} {
		f := Search(frame, Options{Selected: trace.None, Notation: notation}, view)
		for name := range strings.SplitSeq(want, ",") {
			if countTexts(f, name) != 1 {
				t.Errorf("%s: no edge says %q", notation.Name(), name)
			}
		}
	}
}

func TestTheSelectionRingCutsNoLabel(t *testing.T) {
	frame := nilsson(t).At(4)
	for _, node := range Search(frame, unselected, view).Nodes {
		f := Search(frame, Options{Selected: node.ID}, view)
		for _, text := range f.Texts {
			width := 0.6 * text.Size * float64(len([]rune(text.Text)))
			covered := Around(Point{text.At.X + (0.5-float64(text.Align))*width, text.At.Y}, Point{width, 1.2 * text.Size})
			if !text.Bold && covered.Overlaps(node.grow(ringWidth, ringWidth)) {
				t.Errorf("the ring of node %d cuts %q", node.ID, text.Text)
			}
		}
	}
}

func TestEveryMethodsEdgesNameTheMovesThatWereMade(t *testing.T) {
	for _, options := range tracetest.Methods() {
		frame := tracetest.Record(t, [2]string{"4 5 0/1 2 3", "last"}, options).At(3)
		f := Search(frame, unselected, view)
		for _, placed := range f.Nodes {
			node := frame.Node(placed.ID)
			names := func(text Text) bool {
				return strings.HasSuffix(text.Text, node.Move.Opposite().String()) &&
					Around(text.At, Point{1, 1}).Overlaps(placed.grow(0, moveHeight))
			}
			if f.IsTree() && placed.Kept && node.Parent != trace.None && !slices.ContainsFunc(f.Texts, names) {
				t.Errorf("%s: the edge to node %d does not say %v", options.Algorithm, placed.ID, node.Move.Opposite())
			}
		}
	}
}
