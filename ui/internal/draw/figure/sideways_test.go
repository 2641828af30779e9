package figure

import (
	"slices"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/typeface"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/trace/tracetest"
)

func TestTheStageHoldsEveryTreeInLargeTypeWithNoBoardOnAnother(t *testing.T) {
	const zoom = 1.125 // on a screen of 1280×720
	room := Rect{Max: Point{777, 528}}
	for _, options := range tracetest.Methods() {
		start := "1 6 2/5 0 3/4 7 8"
		if options.Algorithm == solver.DFS {
			start = "1 2 3/4 0 6/7 5 8" // on most boards it takes far longer
		}
		record := tracetest.Record(t, [2]string{start, "last"}, options)
		for _, step := range []int{0, 1, 2, 3, 4, 5, 8, 13, 40, 200} {
			frame := record.At(min(step, record.Length()))
			if frame.StopsAtBound() || AsFans(frame) {
				continue
			}
			for _, frame := range []*trace.Frame{frame, frame.HideFuture()} {
				f := Search(frame, Options{Selected: trace.None, FromAfar: true}, room.Max)
				small := slices.ContainsFunc(f.Texts, func(text Text) bool { return text.Size*zoom < 20 })
				current := slices.ContainsFunc(f.Nodes, func(node Placed) bool { return node.ID == frame.CurrentNode() })
				if f.Drawn != room || small || !current {
					t.Errorf("%+v, step %d: %v, small type %t, current node %t", options, step, f.Drawn, small, current)
				}
				for _, text := range f.Texts {
					width := typeface.Width(text.Text, text.Size, text.Bold)
					if left := text.At.X - width*float64(text.Align); left < 0 || left+width > room.Max.X {
						t.Errorf("%+v, step %d: %q is cut off", options, step, text.Text)
					}
				}
				for i, node := range f.Nodes {
					covers := func(other Placed) bool { return other.Overlaps(node.Rect) }
					if room.union(node.Rect) != room || slices.ContainsFunc(f.Nodes[:i], covers) {
						t.Errorf("%+v, step %d: node %d is at %v", options, step, node.ID, node.Rect)
					}
				}
			}
		}
	}
}

func TestThePanelLightsTheLinesOfAWholeStepUnlessItGoesLineByLine(t *testing.T) {
	record := tracetest.Record(t, [2]string{"5 2 3/1 0 8/7 6 4", "last"}, solver.Options{Algorithm: solver.AStar})
	for lineByLine, want := range map[bool][]string{
		false: {"take the node with the lowest f", "if it is new, put it in the frontier", "else if its g is lower, swap it in"},
		true:  {"if it is new, put it in the frontier"},
	} {
		var lit []string
		panel := Panel(record.At(11), Options{Selected: trace.None, LineByLine: lineByLine}, 528)
		for _, text := range panel.Texts {
			if slices.ContainsFunc(panel.Boxes, func(box Box) bool {
				return box.Fill == palette.AccentWash && box.Overlaps(Around(text.At, Point{1, 1}))
			}) {
				lit = append(lit, text.Text)
			}
		}
		if !slices.Equal(lit, want) {
			t.Errorf("line by line %t: %q", lineByLine, lit)
		}
	}
}

func TestTheStageMarksWhereItLeavesBoardsOut(t *testing.T) {
	record := tracetest.Record(t, tracetest.Sample, solver.Options{Algorithm: solver.BFS})
	for step, folded := range map[int]bool{2: false, 20: true} {
		f := Search(record.At(step), Options{Selected: trace.None, FromAfar: true}, Point{777, 528})
		if slices.ContainsFunc(f.Texts, func(text Text) bool { return text.Text == "…" }) != folded {
			t.Errorf("step %d shows %d boards, and its mark should be %t", step, len(f.Nodes), folded)
		}
	}
}
