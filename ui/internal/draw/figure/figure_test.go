package figure

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/trace/tracetest"
	"slidewise/ui/internal/words"
)

var (
	view       = Point{670, 470}
	unselected = Options{Selected: trace.None}
)

// eachFrame visits the opening of many searches step by step, and the rest by strides.
func eachFrame(t *testing.T, visit func(*trace.Frame, Figure)) {
	for _, puzzle := range [][2]string{
		tracetest.Nilsson, tracetest.Sample, {"1 2/3 0", "last"}, {"0 3/2 1", "last"}, {"1 2 3/4 5 6/7 0 8", "last"},
		{"4 6/2 5/0 1/7 3", "last"}, {"1 2 3 4/6 7 8 0/5 10 11 12/9 13 14 15", "last"},
	} {
		for _, options := range tracetest.Methods() {
			if options.Algorithm.Traits().Frontier == solver.StackFrontier && (puzzle != tracetest.Sample || options.Rules != solver.Rules{}) && len(puzzle[0]) > len("4 6/2 5/0 1/7 3") {
				continue // one dive 100,000 deep is enough
			}
			record := tracetest.Record(t, puzzle, options)
			for step := range record.Length() + 1 {
				if step < 60 || step >= record.Expansions() || step%(record.Length()/40) == 0 {
					frame := record.At(step)
					visit(frame, Search(frame, unselected, view))
				}
			}
		}
	}
}

func TestNodesNeverOverlapAndTheOneInHandIsInView(t *testing.T) {
	eachFrame(t, func(frame *trace.Frame, f Figure) {
		camera, seen := f.Follow(view, 1), false
		for i, node := range f.Nodes {
			for _, other := range f.Nodes[:i] {
				if node.Overlaps(other.Rect) {
					t.Fatalf("%v by %s, step %d: nodes %d and %d overlap", frame.Puzzle.Start, frame.Result.Algorithm, frame.Step, node.ID, other.ID)
				}
			}
			if shown := (Rect{camera.ToView(node.Min, view), camera.ToView(node.Max, view)}); node.Kept && node.ID == frame.CurrentNode() {
				seen = shown.union(Rect{Max: view}) == Rect{Max: view} && f.NodeAt(node.Centre()) == node.ID
			}
		}
		if !seen || camera.Scale < legible {
			t.Fatalf("%v by %s, step %d: seen %t at %+v", frame.Puzzle.Start, frame.Result.Algorithm, frame.Step, seen, camera)
		}
	})
}

func TestEveryNodeIsDrawnOrCounted(t *testing.T) {
	eachFrame(t, func(frame *trace.Frame, f Figure) {
		if AsFans(frame) || frame.StopsAtBound() {
			return
		}
		shown, held := 0, 0
		for _, node := range f.Nodes {
			if node.Kept {
				shown++
			}
		}
		for i, text := range f.Texts {
			if text.Text == "below" || text.Text == "above" {
				count, _ := strconv.Atoi(strings.ReplaceAll(f.Texts[i-1].Text, ",", ""))
				shown += count
			}
		}
		for _, root := range frame.Roots() {
			if !frame.Traits.Rounds || root == frame.Path(frame.CurrentNode())[0] {
				held += 1 + frame.Below(root)
			}
		}
		if shown != held && frame.Expansions() > 0 {
			t.Fatalf("%v by %s, step %d: %d of %s", frame.Puzzle.Start, frame.Result.Algorithm, frame.Step, shown, words.Count(held, "node"))
		}
	})
}

func TestNodesKeepTheirPlacesWithinAStage(t *testing.T) {
	record := tracetest.Record(t, tracetest.Sample, solver.Options{Algorithm: solver.AStar})
	places := map[trace.ID]Rect{}
	for step := range record.Length() + 1 {
		if slices.Contains(wholeUpTo[:], step-1) {
			clear(places)
		}
		for _, node := range Search(record.At(step), unselected, view).Nodes {
			if before, known := places[node.ID]; node.Kept && known && before != node.Rect {
				t.Fatalf("node %d moved at step %d", node.ID, step)
			} else if node.Kept {
				places[node.ID] = node.Rect
			}
		}
	}
}

func TestEveryStepOfEveryMethodCanBeDrawnWithItsFutureHidden(t *testing.T) {
	for _, options := range tracetest.Methods() {
		for _, board := range []string{"4 5 0/1 2 3", "1 2 3/0 4 5", "1 2 3/4 5 0"} {
			record := tracetest.Record(t, [2]string{board, "last"}, options)
			for step := range min(record.Length(), 40) + 1 {
				frame := record.At(step).HideFuture()
				for _, f := range []Figure{Search(frame, unselected, view), Overview(frame, view)} {
					if size := f.Bounds.Size(); !(size.X > 0 && size.Y > 0) {
						t.Fatalf("%v, step %d: the picture measures %v", options, step, size)
					}
				}
			}
		}
	}
}

func TestAHiddenTreeKeepsNoRoomForWhatIsToCome(t *testing.T) {
	frame := tracetest.Record(t, tracetest.Nilsson, solver.Options{Algorithm: solver.AStar}).At(1).HideFuture()
	if f := Search(frame, unselected, view); f.Bounds != f.Drawn {
		t.Errorf("it draws %v, and keeps room for %v", f.Drawn, f.Bounds)
	}
}
